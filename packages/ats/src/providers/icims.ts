import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import { parseHtml } from '@jobfleet/extract/page';
import { selectAll } from 'css-select';
import type { Element } from 'domhandler';
import { nextElementSibling } from 'domutils';
import { joinLocations } from '../kit/fields.ts';
import { readJobPage } from '../kit/job-posting.ts';
import { type JobLink, jobLinks, textAt, textOf, titleOf, wholePageOf } from '../kit/markup.ts';
import { linkedPage } from '../kit/reading.ts';
import { wrongShape } from '../kit/reply.ts';
import { stateOf } from '../kit/request.ts';
import { distinctRows } from '../kit/rows.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const JOB_PATH = /\/jobs\/(\d+)\/(?:[^/?]+\/)?job\b/;
const NO_JOBS = /no jobs were found|no (?:open positions|job openings)/i;
/** Tenants choose and name the fields of their cards. */
const FIELD_LABELS = {
  location: /^(?:job |primary )?locations?\b(?! type)/i,
  department: /category|department/i,
  employmentType: /^(?:position |employment |job )?type$/i,
  postedAt: /posted/i,
};

const { domains, fromUrl } = tenantBoards('icims', ['icims.com'], '/jobs/search');

function listRequest({ url }: HostBoard, page: number): PageRequest {
  return { url: `${url}?ss=1&in_iframe=1&pr=${page}`, state: page };
}

function toRow({ id, href, link, card }: JobLink): Row {
  const labels = selectAll<Element, Element>('.field-label, dt', card);
  const field = (name: keyof typeof FIELD_LABELS) =>
    labels
      .filter((label) => FIELD_LABELS[name].test(textOf(label) ?? ''))
      .map((label) => textOf(nextElementSibling(label)))
      .find(Boolean);
  return {
    title: textAt(link, 'h2, h3, span:not(.field-label)') ?? textOf(link) ?? '',
    externalId: id,
    url: href.replace(/\?.*/, ''),
    location: joinLocations(field('location')?.split(' | ') ?? []),
    department: field('department'),
    employmentType: field('employmentType'),
    postedAt: field('postedAt')?.replace(/ ?\(.*/, ''),
  };
}

function read(response: PageResponse, board: HostBoard): Reading {
  const html = wholePageOf(response);
  const page = stateOf<number>(response);
  const links = jobLinks(parseHtml(html), JOB_PATH, '.iCIMS_JobCardItem, .row, tr');
  if (!links.length && (page > 0 || !NO_JOBS.test(html))) throw wrongShape(response, 'it lists no jobs');
  const [, shown, last] = /\bPage\s+(\d+)\s+of\s+(\d+)/.exec(html) ?? [];
  if (shown && Number(shown) !== page + 1)
    throw new ReadError('passing', `iCIMS served page ${shown} for ${page + 1}.`);
  // Portals in other languages word the count otherwise, but still link to their next page.
  const hasNext = last ? page + 1 < Number(last) : new RegExp(`[?&;]pr=${page + 1}\\b`).test(html);
  return linkedPage(distinctRows(response, links.map(toRow)), hasNext ? listRequest(board, page + 1) : undefined, {
    company: titleOf(html)?.match(/^Job Listings at (.+)/)?.[1],
  });
}

export const icims: Provider<HostBoard['params']> = {
  id: 'icims',
  label: 'iCIMS',
  // Parallel requests of one session can be given each other's pages.
  pace: { rate: 2, concurrency: 1, shared: false },
  documented: false,
  domains,
  // The vendor's other hosts serve scripts and images, under other paths.
  fromUrl: (address) => ((address.path[0] ?? 'jobs') === 'jobs' ? fromUrl(address) : null),
  start: (board) => listRequest(board, 0),
  read,
  detail: {
    // Without the parameter the page is only a frame around the job.
    request: ({ url }) => (url ? { url: `${url}?in_iframe=1` } : null),
    read: readJobPage,
  },
};
