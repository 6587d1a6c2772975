import type { Element } from 'domhandler';
import { isHidden, namesOf } from '../dom/names.ts';
import { isUnseen, textOf } from '../dom/text.ts';
import { childrenOf, HEADING, isElement, isUnread } from '../dom/tree.ts';
import type { Page } from '../page.ts';
import { ASIDES, FURNITURE } from '../words/topics.ts';
import { OVERLAYS } from './words.ts';

/** How much text an element holds outside links, and inside them. */
export interface Bulk {
  prose: number;
  linked: number;
}

/** The part of a page that is about its subject. */
export interface ReadingArea {
  /** In page order. */
  elements: Element[];
  has(element: Element): boolean;
  bulkOf(element: Element): Bulk;
}

const NEVER_READ = new Set(['head', 'nav', 'dialog', 'noscript']);
const SET_APART = new Set(['footer', 'form']);
const NO_BULK: Bulk = { prose: 0, linked: 0 };
/** An element with this share of the page's prose is its content, whatever it is called (`has-sidebar`). */
const MAIN_SHARE = 0.5;
const MAX_HEADING_LENGTH = 60;

function measure(element: Element, bulks: Map<Element, Bulk>, skips: (element: Element) => boolean): Bulk {
  const bulk = { prose: 0, linked: 0 };
  if (isUnread(element) || skips(element)) return bulk;
  bulks.set(element, bulk);
  for (const child of element.children) {
    if (child.type === 'text') bulk.prose += child.data.trim().length;
    if (!isElement(child)) continue;
    const inner = measure(child, bulks, skips);
    bulk.prose += inner.prose;
    bulk.linked += inner.linked;
  }
  return element.name === 'a' ? Object.assign(bulk, { prose: 0, linked: bulk.prose + bulk.linked }) : bulk;
}

function areaWithout(page: Page, skips: (element: Element) => boolean): ReadingArea {
  const bulks = new Map<Element, Bulk>();
  for (const element of childrenOf(page.dom)) measure(element, bulks, skips);
  return {
    elements: [...bulks.keys()],
    has: (element) => bulks.has(element),
    bulkOf: (element) => bulks.get(element) ?? NO_BULK,
  };
}

/** What a heading such as "Similar jobs" introduces: the rest of the smallest element that holds links after it. */
function asidesIn(whole: ReadingArea): Set<Element> {
  const asides = new Set<Element>();
  const scanned = new Set<unknown>();
  for (const heading of whole.elements) {
    const { prose, linked } = whole.bulkOf(heading);
    if (!HEADING.test(heading.name) || prose + linked > MAX_HEADING_LENGTH || !ASIDES.in(textOf(heading))) continue;
    let start = heading;
    while (
      isElement(start.parent) &&
      whole.bulkOf(start.parent).linked + whole.bulkOf(start.parent).prose < 2 * MAX_HEADING_LENGTH
    )
      start = start.parent;
    if (!start.parent || scanned.has(start.parent)) continue;
    scanned.add(start.parent);
    const siblings = childrenOf(start.parent);
    const rest = siblings.slice(siblings.indexOf(start));
    const leadsToLinks = rest.slice(0, 2).some((element) => whole.bulkOf(element).linked > 0);
    if (leadsToLinks) for (const element of rest) asides.add(element);
  }
  return asides;
}

/** A page without its navigation, notices, hidden parts and lists of other jobs. */
export function readingAreaOf(page: Page): ReadingArea {
  const whole = areaWithout(
    page,
    (element) =>
      NEVER_READ.has(element.name) && element.children.every((child) => !isElement(child) || child.name !== 'body'),
  );
  const total = childrenOf(page.dom).reduce((sum, element) => sum + whole.bulkOf(element).prose, 0);
  const asides = asidesIn(whole);
  return areaWithout(page, (element) => {
    if (!whole.has(element)) return true;
    const names = namesOf(element);
    const isOverlay = names !== '' && (OVERLAYS.in(names) || /cookie|consent/i.test(names));
    const holdsPage = ['html', 'body', 'main'].includes(element.name);
    if (holdsPage || (whole.bulkOf(element).prose > total * MAIN_SHARE && !/onetrust|cookiebot/i.test(names)))
      return false;
    if (isOverlay || asides.has(element) || SET_APART.has(element.name) || isHidden(element) || isUnseen(element))
      return true;
    // A sidebar often holds the job's own facts.
    return names !== '' && (ASIDES.in(names) || FURNITURE.in(names.replace(/sidebar|complementary|portlet/gi, '')));
  });
}
