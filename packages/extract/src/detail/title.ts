import type { Element } from 'domhandler';
import type { Head } from '../data/sources/head.ts';
import { type Signs, weigh } from '../data/weigh.ts';
import { namesOf } from '../dom/names.ts';
import { linesOf, textOf, tidy } from '../dom/text.ts';
import { findFirst, HEADING, lineage } from '../dom/tree.ts';
import { absoluteUrl, type Page } from '../page.ts';
import { best } from '../statistics.ts';
import { isPlaceholder } from '../words/likeness.ts';
import { ROLES } from '../words/roles.ts';
import { ACTIONS, BADGES, JOB_SEARCHES } from '../words/topics.ts';
import { fold } from '../words/vocabulary.ts';
import type { ReadingArea } from './reading-area.ts';
import { PAGE_HEADINGS, RANKS, SECTIONS } from './words.ts';

export interface Title {
  text: string;
  element?: Element;
}

const WEIGHTS = {
  h1: 3,
  h2: 1.2,
  heading: 0.4,
  named: 2.5,
  inHead: 2.5,
  leadsHead: 0.5,
  role: 2,
  expected: 8,
  besideRole: -2,
  site: -4,
  late: -1.5,
};
const MIN_SCORE = 3;
const CARD_DEPTH = 4;
const MAX_TITLE_LENGTH = 200;
const TITLE_HOOK =
  /(?:job|posting|position|vacancy|offer|stellen?)[ _-]*(?:details?[ _-]*|header[ _-]*)?(?:title|titel|name|headline)/i;
const TITLE_SEPARATOR = /\s[|–—·»:-]\s|[|｜]/;

/** True when two titles name the same job: one may add a place, a code or a gender mark to the other. */
export function isSameTitle(a: string, b: string): boolean {
  const [short = '', long = ''] = [fold(a), fold(b)].sort((x, y) => x.length - y.length);
  if (!short || (!long.startsWith(short) && RANKS.in(long) && !RANKS.in(short))) return false;
  const isUnspaced = /[\u0e00-\u0e7f\u3040-\u9fff]/.test(short);
  if (isUnspaced ? long.includes(short) : ` ${long}`.includes(` ${short}`)) return short.length * 5 >= long.length;
  const words = new Set(long.split(' '));
  const own = short.split(' ').filter((word) => word.length > 1);
  return own.length > 1 && own.every((word) => words.has(word));
}

export function mayBeTitle(text: string): boolean {
  if (text.length < 2 || text.length > MAX_TITLE_LENGTH || !/\p{L}/u.test(text) || isPlaceholder(text)) return false;
  return !PAGE_HEADINGS.is(text) && !ACTIONS.is(text) && !SECTIONS.some((words) => words.is(text));
}

/** A heading's own words, without the badges, labels and second lines that are set inside it. */
function titleText(element: Element, area: ReadingArea, head: Head): string {
  const isExtra = (child: Element): boolean => !area.has(child) || child.name === 'button' || BADGES.is(textOf(child));
  const lines = linesOf(element.children, isExtra);
  const whole = lines.join(' ').replace(/^(?:job title|position|title|vacancy)\s*:\s*/i, '');
  const [first = ''] = lines;
  const isInHead = (text: string): boolean => head.titles.some((title) => fold(title).includes(fold(text)));
  return lines.length > 1 && !isInHead(whole) && isInHead(first) && mayBeTitle(first) ? first : whole;
}

/** A title that leads to another page is a row of some list. */
function isLinkAway(element: Element, page: Page, area: ReadingArea): boolean {
  const isAnchor = ({ name }: Element): boolean => name === 'a';
  const link = lineage(element, CARD_DEPTH).find(isAnchor) ?? findFirst(element.children, isAnchor);
  const target = absoluteUrl(link?.attribs.href, page.base);
  const isWhole = link !== undefined && area.bulkOf(link).linked >= area.bulkOf(element).prose;
  return isWhole && target !== undefined && !page.url.startsWith(target.replace(/\/?(?:#.*)?$/s, ''));
}

/** The element that shows the job's title. `expected` holds what other evidence says that the title is. */
export function shownTitle(page: Page, area: ReadingArea, head: Head, expected: string[]): Title | undefined {
  const heads = head.titles.map(fold);
  const parts = new Set(
    [...head.titles.flatMap((title) => [title, ...title.split(TITLE_SEPARATOR)]), ...expected].map(fold),
  );
  const headNamesRole = titleInHead(head) !== undefined;
  const scored = area.elements.flatMap((element, index) => {
    const { prose, linked } = area.bulkOf(element);
    if (prose + linked === 0 || prose + linked > 2 * MAX_TITLE_LENGTH) return [];
    const isHeading = HEADING.test(element.name) || element.attribs.role === 'heading';
    const named = TITLE_HOOK.test(namesOf(element)) || element.attribs.itemprop === 'title';
    const [only] = element.children;
    const isEcho = element.children.length === 1 && only?.type === 'text' && parts.has(fold(only.data));
    const text = isHeading || named || isEcho ? titleText(element, area, head) : '';
    if (!mayBeTitle(text) || (element.name !== 'h1' && isLinkAway(element, page, area))) return [];
    const folded = fold(text);
    const signs: Signs<typeof WEIGHTS> = {
      h1: element.name === 'h1',
      h2: element.name === 'h2',
      heading: isHeading,
      named,
      inHead: heads.some((title) => title.includes(folded)),
      leadsHead: heads.some((title) => title.startsWith(folded)),
      role: ROLES.in(text),
      expected: expected.some((title) => isSameTitle(title, text)),
      besideRole: headNamesRole && !ROLES.in(text),
      site: folded === fold(head.siteName ?? '') || (JOB_SEARCHES.in(text) && !ROLES.in(text)),
      late: index > area.elements.length * 0.7 && index > 50,
    };
    const score = weigh(WEIGHTS, signs);
    return score >= MIN_SCORE ? { text, element, score } : [];
  });
  return best(scored, ({ score }) => score);
}

/** The part of the window's title that names an occupation. */
export function titleInHead({ titles }: Head): string | undefined {
  return titles
    .flatMap((title) => title.split(TITLE_SEPARATOR).map(tidy))
    .find((part) => mayBeTitle(part) && ROLES.in(part));
}
