// Career sites on the employer's domain. Which surface lists the jobs varies, so the search page is asked first: it
// gives the total, and shows whether the site is of the kind that renders its rows.
import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import { parseHtml } from '@jobfleet/extract/page';
import { jobLinks, textAt, textOf, totalIn } from '../kit/markup.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage, wholeBoard } from '../kit/reading.ts';
import { bodyOf, isGone } from '../kit/reply.ts';
import { stateOf } from '../kit/request.ts';
import { distinctRows } from '../kit/rows.ts';
import { type HostBoard, ownDomainBoard } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';
import { readFeed } from './successfactors-feed.ts';
import { jsonSearches, readJsonSearch } from './successfactors-json.ts';

type Step =
  | { surface: 'probe' }
  | { surface: 'search'; offset: number }
  | { surface: 'feed'; path: string; rendered: boolean; locales: string[] };

/** The feed has every job's text in one reply, which beyond this many jobs may pass the limit on a body's size. */
const MOST_FEED_JOBS = 3000;
const FEED_PATHS = ['sitemal.xml', 'googlefeed.xml'] as const;
const SITE_ASSET = /\/platform\/(?:css|js)\/j2w\/|<link[^<>]{0,200}rmkcdn\.successfactors\.com/;
const JOB_PATH = /\/job\/[^/]+\/(\d+)\/?(?:\?|$)/;

function searchRequest({ url }: HostBoard, offset: number): PageRequest {
  return { url: `${url}?q=&startrow=${offset}`, state: { surface: 'search', offset } };
}

function feedRequest({ params }: HostBoard, step: Step & { surface: 'feed' }): PageRequest {
  return { url: `${params.origin}/${step.path}`, state: step };
}

function parseSearch(response: PageResponse): { rows: Row[]; total?: number } {
  const page = parseHtml(bodyOf(response));
  const rows = jobLinks(page, JOB_PATH, 'tr.data-row, li.job-tile')
    .filter(({ link, card }) => card !== link)
    .map(({ id, href, link, card }) => ({
      title: textOf(link) ?? '',
      externalId: id,
      url: href,
      location: textAt(card, '.jobLocation, .section-field.location > div')?.replace(/ \+\d+ \S+$/, ''),
      department: textAt(card, '.jobDepartment'),
      postedAt: textAt(card, '.jobDate'),
    }));
  const total = totalIn(textAt(page, '.paginationLabel, #tile-search-results-label'));
  return { rows: distinctRows(response, rows), total };
}

function searchPage(board: HostBoard, offset: number, { rows, total }: ReturnType<typeof parseSearch>): Reading {
  if (total !== undefined)
    return offsetPage(rows, { offset, received: rows.length, total }, (next) => searchRequest(board, next));
  return { rows, next: rows.length ? [searchRequest(board, offset + rows.length)] : [], end: false };
}

function localesIn(html: string): string[] {
  const named = html.matchAll(/(?:locale=|locale["']?\s*:\s*["']|\slang=")([a-z]{2})[_-]([A-Z]{2})\b/g);
  return [...new Set(Array.from(named, ([, language, country]) => `${language}_${country}`))];
}

function readProbe(response: PageResponse, board: HostBoard): Reading {
  const found = isGone(response) ? { rows: [] } : parseSearch(response);
  const { rows, total = 0 } = found;
  if (rows.length && (rows.length === total || total > MOST_FEED_JOBS)) return searchPage(board, 0, found);
  const step = { path: FEED_PATHS[0], rendered: rows.length > 0, locales: localesIn(response.text) };
  return { ...continueWith(feedRequest(board, { surface: 'feed', ...step })), claimedTotal: found.total };
}

function readFeedOrMoveOn(response: PageResponse, board: HostBoard, step: Step & { surface: 'feed' }): Reading {
  const rows = readFeed(response);
  if (rows.length) return wholeBoard(rows);
  if (step.path === FEED_PATHS[0]) return continueWith(feedRequest(board, { ...step, path: FEED_PATHS[1] }));
  if (step.rendered) return continueWith(searchRequest(board, 0));
  if (step.locales.length) return continueWith(...jsonSearches(board, step.locales));
  throw new ReadError('gone', `${board.params.origin} has no SuccessFactors job list or feed.`);
}

export const successfactors: Provider<HostBoard['params']> = {
  id: 'successfactors',
  label: 'SAP SuccessFactors',
  pace: HOST_PACE,
  documented: false,
  domains: ['jobs2web.com'],
  fromUrl(address) {
    const isFeed = FEED_PATHS.some((path) => path === address.path[0]);
    const isHosted = /^(?!www\.)[\w-]+\.jobs2web\.com$/.test(address.host);
    return isFeed || isHosted ? ownDomainBoard('successfactors', address, '/search/') : null;
  },
  fromOwnPage: (html, address) =>
    SITE_ASSET.test(html) ? ownDomainBoard('successfactors', address, '/search/') : null,
  // It differs from the list's first page, which may have to be asked for after it.
  start: ({ url }) => ({ url: `${url}?startrow=0&q=`, state: { surface: 'probe' } }),
  read(response, board) {
    if (response.request.method === 'POST') return readJsonSearch(response, board);
    const step = stateOf<Step>(response);
    if (step.surface === 'probe') return readProbe(response, board);
    if (step.surface === 'feed') return readFeedOrMoveOn(response, board, step);
    return searchPage(board, step.offset, parseSearch(response));
  },
  detailOnPage: true,
};
