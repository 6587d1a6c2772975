import type { PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import { parseHtml } from '@jobfleet/extract/page';
import { isSlug, makeBoard } from '../kit/address.ts';
import { type JobLink, jobLinks, textAt, textOf, totalIn, wholePageOf } from '../kit/markup.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { offsetPage, wholeBoard } from '../kit/reading.ts';
import { wrongShape } from '../kit/reply.ts';
import { stateOf } from '../kit/request.ts';
import { distinctRows } from '../kit/rows.ts';
import type { Board, Provider } from '../provider.ts';

type Cursor = { page: number; offset: number };

const JOB_PATH = /\/job\/(\w+)\/?(?:\?|$)/;

function boardOf(slug: string | undefined): Board | null {
  return isSlug(slug, 'api') ? makeBoard('jobvite', slug, `https://jobs.jobvite.com/${slug}`, {}) : null;
}

/** The landing page may show no jobs although there are some. An unknown board redirects to a page that answers 200. */
function searchRequest({ url }: Board, cursor: Cursor): PageRequest {
  return { url: `${url}/search?p=${cursor.page}`, redirect: 'manual', state: cursor };
}

function toRow({ id, href, link, card }: JobLink): Row {
  return {
    // Some themes put the whole row inside the link.
    title: textAt(link, '.jv-job-list-name') ?? textOf(link) ?? '',
    externalId: id,
    url: href.replace(/\?.*/, ''),
    location: textAt(card, '.jv-job-list-location'),
  };
}

function read(response: PageResponse, board: Board): Reading {
  const { page, offset } = stateOf<Cursor>(response);
  const dom = parseHtml(wholePageOf(response));
  const rows = distinctRows(response, jobLinks(dom, JOB_PATH, 'tr, li').map(toRow));
  const total = totalIn(textAt(dom, '.jv-pagination-text'));
  if (total !== undefined)
    return offsetPage(rows, { offset, received: rows.length, total }, (next) =>
      searchRequest(board, { page: page + 1, offset: next }),
    );
  if (!rows.length || page > 0) throw wrongShape(response, 'it has no list of jobs');
  return wholeBoard(rows);
}

export const jobvite: Provider = {
  id: 'jobvite',
  label: 'Jobvite',
  pace: SHARED_PACE,
  documented: false,
  domains: ['jobvite.com'],
  fromUrl: ({ host, path }) => (host === 'jobs.jobvite.com' ? boardOf(path[path[0] === 'careers' ? 1 : 0]) : null),
  fromWidget: (html) => boardOf(/data-careersite=["']([^"']{1,100})/.exec(html)?.[1]),
  start: (board) => searchRequest(board, { page: 0, offset: 0 }),
  read,
  detailOnPage: true,
};
