import type { Element } from 'domhandler';

const NAMING_ATTRIBUTE =
  /^(?:class|id|role|itemprop|headers|data-at|data-(?:test|qa|cy|automation|ui|field|label|th|icon|ph-at-id|column|hook|component)[\w-]*)$/;
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|ng-hide|w-dyn-hide|w-condition-invisible)(?:\s|$)/;
const SHOWING_CLASS = /(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/;

export function classesOf(element: Element): string[] {
  return element.attribs.class?.match(/\S+/g) ?? [];
}

/** Parts `jobTitle` into two words. */
export function splitCamelCase(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1 $2');
}

/** What the page's author calls an element, as words: its classes, id, role and test hooks. */
export function namesOf(element: Element): string {
  let names = '';
  for (const name in element.attribs) if (NAMING_ATTRIBUTE.test(name)) names += ` ${element.attribs[name]}`;
  return splitCamelCase(names.slice(0, 400));
}

/** True when the markup itself hides the element, at every screen size. */
export function isHidden({ attribs }: Element): boolean {
  if (attribs.hidden !== undefined || (attribs.style && HIDING_STYLE.test(attribs.style))) return true;
  return attribs.class !== undefined && HIDING_CLASS.test(attribs.class) && !SHOWING_CLASS.test(attribs.class);
}
