import { memoise } from '@jobfleet/normalize/text/memoise';
import type { Element } from 'domhandler';
import { namesOf, splitCamelCase } from '../dom/names.ts';
import { textOf } from '../dom/text.ts';
import { childrenOf, isElement, lineage, parentOf, previousElement } from '../dom/tree.ts';
import { best } from '../statistics.ts';
import { FIELD_NAMES, type FieldName, OTHER_NAMES, PLACE_PIN, TITLE_NAMES } from '../words/fields.ts';
import type { Outline } from './outline.ts';
import type { TitledRow } from './row-roots.ts';

/** `other` is a value that the page names, and that no field takes. */
export type Hint = FieldName | 'other';

/** These names hold a more general one: "closing date", "location type". */
const SPECIFIC: FieldName[] = ['expiresAt', 'workplace'];
const FIELDS = Object.keys(FIELD_NAMES) as FieldName[];
const COMPANY_PAGE =
  /\/(?:company|companies|cmp|employers?|firma|empresas?|entreprises?)\/[^/]+\/?(?:\?|$)|[?&]company=/i;

/** The field that a label or class name speaks of. In "company-location" the last word decides. */
export const fieldNamed = memoise((name): Hint | null => {
  const words = splitCamelCase(name);
  const specific = SPECIFIC.find((field) => FIELD_NAMES[field].in(words));
  if (specific) return specific;
  const field = best(FIELDS, (candidate) => FIELD_NAMES[candidate].lastIn(words)) as FieldName;
  const [at, otherAt] = [FIELD_NAMES[field].lastIn(words), OTHER_NAMES.lastIn(words)];
  if (otherAt > at || (otherAt >= 0 && field === 'postedAt')) return 'other';
  return at < 0 ? null : field;
});

function iconNames(icon: Element): string {
  const parts = [icon, ...childrenOf(icon), ...childrenOf(icon).flatMap(childrenOf)].slice(0, 6);
  const names = parts.map((part) => {
    const { src, href, alt, name, 'xlink:href': link, 'aria-label': label } = part.attribs;
    const file = (src ?? href ?? link ?? '').split(/[/#]/).at(-1)?.slice(0, 60);
    const [text] = part.children;
    return [namesOf(part), file, alt, name, label, text?.type === 'text' ? text.data : ''].join(' ');
  });
  return names.join(' ');
}

/** Tailwind's `place-items-center` names no place. */
function named(names: string): Hint | null {
  return fieldNamed(names.replace(/place-(?:items|content|self)|\d+/g, ''));
}

/** The column heads of a table that is drawn without table tags: a like row, before the first, that names the title. */
function gridHeads(first: Element): string[] {
  const parent = parentOf(first);
  const before = previousElement(first) ?? (parent && previousElement(parent));
  const heads = before ? childrenOf(before) : [];
  const texts = heads.length === childrenOf(first).length ? heads.map(textOf) : [];
  return texts.some((text) => text.length < 25 && TITLE_NAMES.in(text)) && first.name !== 'tr' ? texts : [];
}

/** Reads what the markup round a value calls it: classes, test hooks, icons and links. */
export function hintReader(
  outline: Outline,
  first: TitledRow | undefined,
): (element: Element, row: TitledRow) => Hint | null {
  const heads = first ? gridHeads(first.root) : [];
  const isIcon = (element: Element): boolean =>
    element.name !== 'a' && (!outline.spot(element).size || /material-/.test(element.attribs.class ?? ''));
  const fromIcon = (element: Element): Hint | null => {
    const icon = [childrenOf(element)[0], previousElement(element)].filter(isElement).find(isIcon);
    const hint = icon && named(iconNames(icon).replace(/logo.*/i, ''));
    return hint === 'other' || hint === 'company' ? null : (hint ?? null);
  };
  const fromAttributes = (element: Element): Hint | null => {
    const { title, href = '', 'aria-label': label = title, 'data-title': dataTitle } = element.attribs;
    const spoken = (label ?? dataTitle)?.split(':')[0] ?? '';
    return (
      named(namesOf(element)) ??
      (spoken.length < 20 ? named(spoken) : null) ??
      (COMPANY_PAGE.test(href) ? 'company' : null)
    );
  };
  return (element, { root, title }) => {
    if (textOf(element).startsWith(PLACE_PIN) && !childrenOf(element).length) return 'location';
    const head = heads[childrenOf(root).findIndex((cell) => lineage(element, 3).includes(cell))];
    if (head) return fieldNamed(head);
    const { size } = outline.spot(element);
    for (const [level, at] of lineage(element, 4).entries()) {
      const isWrapper = outline.spot(at).size <= size + 15 || (level === 1 && element.name === 'li');
      if (at === root || !isWrapper || (level > 0 && lineage(title.element, 6).includes(at))) break;
      const hint = fromAttributes(at) ?? fromIcon(at);
      if (hint) return hint;
    }
    return null;
  };
}
