import type { Element } from 'domhandler';
import { namesOf } from '../dom/names.ts';
import { findAll, lineage } from '../dom/tree.ts';
import type { Page } from '../page.ts';
import { best } from '../statistics.ts';
import { MAYBE_MORE, MORE, NEXT, OFFSET_PARAM, PAGER_NAMES, SLIDERS } from '../words/paging.ts';
import {
  type Control,
  clickablesOf,
  controlsAmong,
  isLive,
  isOff,
  namesAround,
  spokenName,
  targetOf,
} from './controls.ts';
import { findNumberedPager, pageNumberOf } from './numbered-pager.ts';

const ARROW = /^[>›»→⟩❯▶►〉＞]{1,2}$/;
const NEXT_NAME = /next(?![a-z])/i;
const RIGHT_ICON = /(?:chevron|arrow|angle|caret)[\s_-]*(?:right|forward)/i;
const ELSEWHERE = /prev|last|first|double|back/i;

export interface Pager {
  next?: string;
  /** The page has a pager of some kind, even if this is its last page. */
  shown: boolean;
  /** A live button offers more rows, and no link does. */
  button: boolean;
}

/** `sure` says "next page" in words or by `rel`; `more` asks for more rows; an `arrow` may also mean "last". */
type Sign = 'sure' | 'more' | 'arrow';

function withoutNumbers(caption: string): string {
  return caption.replace(/\s*\d+/g, '');
}

/** Whether the control shares a box with the rows, at most `levels` up. */
function followsRows(element: Element, rows: ReadonlySet<Element>, levels: number): boolean {
  const [first] = rows;
  const around = first ? lineage(first, levels) : [];
  return lineage(element, levels).some(
    (at, level) => around.includes(at) && (at.name !== 'body' || (level <= 2 && around.indexOf(at) <= 3)),
  );
}

function signOf({ element, caption }: Control, rows: ReadonlySet<Element>): Sign | undefined {
  const { rel, class: classes } = element.attribs;
  const words = withoutNumbers(caption);
  if (rel?.split(' ').includes('next') || NEXT.is(words) || NEXT.is(withoutNumbers(spokenName(element)))) return 'sure';
  if (MORE.is(words) || (MAYBE_MORE.is(words) && followsRows(element, rows, 4))) return 'more';
  if (caption.length > 2 && !classes?.includes('next')) return undefined;
  if (/\d/.test(caption)) return undefined;
  const names = `${namesAround(element, 2)} ${findAll(element.children, () => true)
    .map(namesOf)
    .join(' ')}`;
  if (ELSEWHERE.test(`${namesOf(element)} ${spokenName(element)}`) && !NEXT_NAME.test(namesOf(element)))
    return undefined;
  return NEXT_NAME.test(names) || ARROW.test(caption) || (!caption && RIGHT_ICON.test(names)) ? 'arrow' : undefined;
}

function countsPages(address: string): boolean {
  return (
    pageNumberOf(address) !== undefined ||
    [...new URL(address).searchParams.keys()].some((name) => OFFSET_PARAM.test(name))
  );
}

/** How much speaks for a control being the list's own, and not a slider's or a link to the next article. */
function weigh(element: Element, sign: Sign, url: string | undefined, page: Page, rows: ReadonlySet<Element>): number {
  if (SLIDERS.in(namesAround(element, 3))) return 0;
  const inPager = PAGER_NAMES.in(namesAround(element, 5));
  const counts = url !== undefined && countsPages(url);
  const staysHere = url !== undefined && new URL(url).pathname === URL.parse(page.url)?.pathname;
  const support = Number(inPager) + Number(counts) + Number(staysHere);
  if (sign === 'arrow') return support;
  if (sign === 'more') return url && !counts && !staysHere ? 0 : 1 + support;
  // Blog software points `<link rel="next">` at the next article.
  if (element.name === 'link') return support || /\d/.test(url ?? '') ? 2 : 0;
  const isOwn = url ? /\d/.test(url) : followsRows(element, rows, 7) || /page/i.test(spokenName(element));
  return support || isOwn ? 2 + support : 0;
}

/** Finds the way to the following page from what the page shows. `rows` are left out of the search. */
export function findPager(page: Page, rows: ReadonlySet<Element>, clickables = clickablesOf(page, rows)): Pager {
  const controls = controlsAmong(clickables);
  const numbered = findNumberedPager(controls, page);
  const signs = controls.flatMap((control) => {
    const { element } = control;
    const sign = signOf(control, rows);
    const url = sign && targetOf(element, page);
    const weight = sign ? weigh(element, sign, url, page, rows) : 0;
    return weight ? [{ element, sign, url, weight }] : [];
  });
  const links = signs.filter(({ element, url }) => url && !isOff(element));
  const worded = best(
    links.filter(({ sign }) => sign !== 'arrow'),
    ({ element, weight }) => (element.name === 'link' ? 0 : weight),
  );
  const byNumber = numbered?.following && targetOf(numbered.following, page);
  const arrow = numbered && !numbered.following ? undefined : links.find(({ sign }) => sign === 'arrow');
  const next = (worded?.element.name === 'link' ? (byNumber ?? worded.url) : worded?.url) ?? byNumber ?? arrow?.url;

  const isButton = (element: Element): boolean =>
    element.name !== 'a' ||
    /^(?:#|javascript:)/.test(element.attribs.href ?? '') ||
    (!element.attribs.href && !numbered);
  const onLastNumber = numbered !== undefined && !numbered.following;
  const buttons = signs.filter(
    ({ element, sign }) => isButton(element) && isLive(element) && (sign === 'more' || !onLastNumber),
  );
  return {
    next,
    shown: numbered !== undefined || signs.length > 0 || (pageNumberOf(page.url) ?? 0) > 1,
    button: !next && (numbered?.following !== undefined || buttons.length > 0),
  };
}
