import type { PageResponse, Reading, Row } from '@jobfleet/core';
import type { Element } from 'domhandler';
import { type Shape, shapeOf } from './checks/shape.ts';
import { countUnread } from './checks/unread-links.ts';
import { replayData } from './data/index.ts';
import { saysEmpty } from './empty.ts';
import type { Extractor } from './extractor.ts';
import { identify } from './identity/identify.ts';
import { replayMarkup } from './markup/replay-markup.ts';
import { type Page, parsePage } from './page.ts';
import { clickablesOf } from './paging/controls.ts';
import { readTotal } from './paging/total.ts';
import { turnPage } from './paging/turn-page.ts';
import { share } from './statistics.ts';
import { ROLES } from './words/roles.ts';
import { isPlaceholder } from './words/likeness.ts';

export const DEFAULT_MAX_ROWS = 2000;

export interface Replay extends Reading {
  /** The page has more rows than `maxRows`, and the rest were left. */
  cut: boolean;
  /** The page shows some sign of being one of several. */
  paged: boolean;
  shape: Shape;
}

export interface ReplayOptions {
  maxRows?: number;
}

interface Found {
  rows: Row[];
  roots: ReadonlySet<Element>;
  matched: number;
  builds?: string[];
  /** The page has the list, and nothing is in it. */
  empty?: boolean;
  claimedTotal?: number;
  nextUrl?: string;
}

function findRows({ rows: rule }: Extractor, page: Page): Found {
  if (rule.from === 'markup') return replayMarkup(rule, page);
  const { found, ...reading } = replayData(rule, page);
  const isWholeReply = rule.from === 'json' || rule.from === 'xml';
  // A page's embedded list may be empty only because scripts have yet to fill it.
  return {
    ...reading,
    roots: new Set(),
    matched: reading.rows.length,
    empty: found && (isWholeReply || reading.claimedTotal === 0),
  };
}

/** Client-side templates leave a blank row among the real ones. When all are blank, the checks should see it. */
function withoutTemplates(rows: Row[]): Row[] {
  const real = rows.filter(({ title }) => !isPlaceholder(title));
  return rows.length - real.length <= 1 ? real : rows;
}

/** Sites draw their own notices ("Get job alerts") as rows. Where jobs have ids, these have none, and name no role. */
function withoutAdverts(rows: Row[], page: Page): Row[] {
  const isAdvert = ({ externalId, url, title }: Row): boolean => {
    const link = externalId || !url ? null : new URL(url);
    return link !== null && link.host === new URL(page.base).host && !/\d/.test(link.pathname + link.search) && !ROLES.in(title);
  };
  return share(rows, ({ externalId }) => externalId) > 0.6 ? rows.filter((row) => !isAdvert(row)) : rows;
}

export function replayPage(
  extractor: Extractor,
  page: Page,
  request: PageResponse['request'],
  maxRows = DEFAULT_MAX_ROWS,
): Replay {
  const found = findRows(extractor, page);
  const { roots, matched, builds = [], nextUrl } = found;
  const all = withoutAdverts(identify(withoutTemplates(found.rows), extractor.identity), page);
  const claimedTotal = (extractor.total && readTotal(extractor.total, page)) ?? found.claimedTotal;
  const claim = claimedTotal === undefined ? {} : { claimedTotal };
  if (!all.length) {
    const empty = (found.empty === true && (!claimedTotal || request.state !== undefined)) || saysEmpty(page);
    const shape = shapeOf([], { matched, builds, unread: 0, empty });
    return { rows: [], next: [], end: empty, ...claim, cut: false, paged: request.state !== undefined, shape };
  }
  const isMarkup = extractor.rows.from !== 'json' && extractor.rows.from !== 'xml';
  const clickables = isMarkup ? clickablesOf(page, roots) : [];
  const turn = turnPage(extractor.paging ?? { by: 'link' }, {
    page,
    request,
    roots,
    clickables,
    received: found.rows.length,
    claimedTotal,
    nextUrl,
  });
  const rows = all.slice(0, maxRows);
  const shape = shapeOf(rows, { matched, builds, unread: roots.size ? countUnread(all, clickables, page) : 0, empty: false });
  return { rows, ...turn, ...claim, cut: all.length > maxRows, shape };
}

/** Reads one page of a list. Selectors are compiled once for each extractor object, so keep it between pages. */
export function replay(extractor: Extractor, response: PageResponse, options: ReplayOptions = {}): Replay {
  return replayPage(extractor, parsePage(response), response.request, options.maxRows);
}
