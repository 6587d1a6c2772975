import { type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import { parseHtml } from '@jobfleet/extract/page';
import { type JobLink, jobLinks, textAt, textOf, titleOf, wholePageOf } from '../kit/markup.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { wrongShape } from '../kit/reply.ts';
import { distinctRows } from '../kit/rows.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const JOB_PATH = /\/apply\/jobs\/details\/(\w+)/;
const NO_JOBS = /no open positions|no (?:current|job) openings/i;

const { domains, fromUrl } = tenantBoards('jazzhr', ['applytojob.com'], '/apply');

function toRow({ id, link, card }: JobLink): Row {
  return {
    title: textOf(link) ?? '',
    externalId: id,
    url: `/apply/${id}`,
    location: textAt(card, 'td:nth-of-type(2)'),
    department: textAt(card, '.resumator_department'),
  };
}

function read(response: PageResponse, board: HostBoard): Reading {
  const html = wholePageOf(response);
  if (titleOf(html)?.includes('Inactive Career Page'))
    throw new ReadError('gone', `The JazzHR account behind ${board.url} is closed.`);
  const links = jobLinks(parseHtml(html), JOB_PATH, 'tr');
  if (!links.length && !NO_JOBS.test(html)) throw wrongShape(response, 'it has no list of jobs');
  return wholeBoard(distinctRows(response, links.map(toRow)));
}

export const jazzhr: Provider<HostBoard['params']> = {
  id: 'jazzhr',
  label: 'JazzHR',
  pace: SHARED_PACE,
  documented: false,
  domains,
  fromUrl,
  // The XML feed holds only the jobs that the employer syndicates, so the table is read instead.
  start: ({ url }) => ({ url: `${url}/jobs`, redirect: 'manual' }),
  read,
  detailOnPage: true,
};
