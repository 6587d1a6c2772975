import { type Detail, type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, splitLocale } from '../kit/address.ts';
import { compact, joinLocations } from '../kit/fields.ts';
import { continueWith, offsetPage } from '../kit/reading.ts';
import { readJson, retryOn } from '../kit/reply.ts';
import { getJson, postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';
import { type AppliedFacets, CEILING, Facets, planSearch } from './workday-facets.ts';

type WorkdayBoard = Board<{ api: string }>;
/** `total` is the first page's, because later pages say 0. */
type Cursor = { api: string; facets: AppliedFacets; offset: number; total?: number };

/** A greater limit is refused. */
const PAGE_SIZE = 20;
/** A pod that is down or throttling answers like this. */
const PASSING_STATUSES = [303, 403, 422];
const LOCATION_COUNT = /^\d+ Locations$/i;

const Job = z.object({
  title: text,
  externalPath: text,
  locationsText: text,
  postedOn: text,
  remoteType: text,
  timeType: text,
  bulletFields: listOf(text),
});
const Reply = z.object({ total: count.optional(), jobPostings: entries, facets: Facets });
const FirstReply = Reply.extend({ total: count });
const JobReply = z.object({
  jobPostingInfo: z.object({
    title: required,
    jobDescription: text,
    location: text,
    additionalLocations: listOf(text),
    startDate: text,
    endDate: text,
    timeType: text,
    remoteType: text,
  }),
});

function tenantAndSite({ host, path }: Address): (string | undefined)[] {
  const { rest } = splitLocale(path);
  if (rest[0] === 'wday') return rest[1] === 'cxs' ? rest.slice(2) : [];
  if (host.endsWith('.myworkdaysite.com')) return rest[0] === 'recruiting' ? rest.slice(1) : [];
  return [host.split('.')[0], rest[0]];
}

function fromUrl(address: Address): WorkdayBoard | null {
  const { host } = address;
  if (!/^(?:[\w-]+\.wd\d+\.myworkdayjobs|wd\d+\.myworkdaysite)\.com$/.test(host)) return null;
  const [tenant, site] = tenantAndSite(address);
  if (!isSlug(tenant) || !isSlug(site, 'robots.txt', 'favicon.ico')) return null;
  const path = host.endsWith('.myworkdaysite.com') ? `recruiting/${tenant}/${site}` : site;
  const api = `https://${host}/wday/cxs/${tenant}/${site}`;
  return makeBoard('workday', `${tenant.replaceAll('_', '-')}/${site}`, `https://${host}/${path}`, { api });
}

function search(cursor: Cursor): PageRequest {
  const body = { appliedFacets: cursor.facets, limit: PAGE_SIZE, offset: cursor.offset, searchText: '' };
  return postJson(`${cursor.api}/jobs`, body, { state: cursor });
}

/** The id ends the path, where `-1` may follow it to mark a further posting. `R-123456` is an id in itself. */
function requisitionId(path: string, bullets: (string | undefined)[]): string {
  const unnumbered = path.replace(/-\d{1,2}$/, '');
  const listed = bullets.find((bullet) => path.endsWith(`_${bullet}`) || unnumbered.endsWith(`_${bullet}`));
  // Titles have no underscores in the path, so the first one starts the id.
  return listed ?? path.slice(path.lastIndexOf('/') + 1).replace(/^[^_]*_/, '');
}

/** Lists hold stubs of postings that were just taken down. */
function toRow(job: z.infer<typeof Job>, board: WorkdayBoard, { api }: Cursor): Row | null {
  if (!job.title || !job.externalPath?.startsWith('/')) return null;
  return {
    title: job.title,
    externalId: requisitionId(job.externalPath, job.bulletFields),
    url: board.url + job.externalPath,
    location: LOCATION_COUNT.test(job.locationsText ?? '') ? undefined : job.locationsText,
    workplace: job.remoteType,
    employmentType: job.timeType,
    postedAt: job.postedOn,
    extra: { detailUrl: api + job.externalPath },
  };
}

function readPage(response: PageResponse, board: WorkdayBoard, jobs: unknown[], total: number): Reading {
  const cursor = stateOf<Cursor>(response);
  const { offset } = cursor;
  const rows = readRows(response, jobs, Job, (job) => toRow(job, board, cursor));
  const page = offsetPage(rows, { offset, received: jobs.length, total }, (next) =>
    search({ ...cursor, offset: next, total }),
  );
  // The total can count a few postings that are never served, so nothing after a short page is the end.
  return { ...page, end: page.end || (!jobs.length && offset % PAGE_SIZE > 0) };
}

function readFirstPage(response: PageResponse, board: WorkdayBoard): Reading {
  const { total, jobPostings, facets } = readJson(response, FirstReply);
  if (total !== CEILING) return readPage(response, board, jobPostings, total);
  const cursor = stateOf<Cursor>(response);
  const { size, parts, capped } = planSearch(facets, cursor.facets);
  const reading = parts.length
    ? continueWith(...parts.map((part) => search({ ...cursor, facets: part })))
    : readPage(response, board, jobPostings, total);
  return { ...reading, claimedTotal: size, capped };
}

/** A host name has hyphens where the tenant's name has underscores. */
function respellTenant(cursor: Cursor, { url }: WorkdayBoard): Reading {
  const api = cursor.api.replace(/(?<=\/cxs\/)[^/]+/, (tenant) => tenant.replaceAll('-', '_'));
  if (api !== cursor.api) return continueWith(search({ ...cursor, api }));
  throw new ReadError(
    'passing',
    `Workday answered 422: check the host name in ${url}, or wait for maintenance to end.`,
  );
}

function read(response: PageResponse, board: WorkdayBoard): Reading {
  const cursor = stateOf<Cursor>(response);
  const isStart = !cursor.offset && !Object.keys(cursor.facets).length;
  if (response.status === 422 && isStart) return respellTenant(cursor, board);
  retryOn(response, PASSING_STATUSES);
  if (cursor.total === undefined) return readFirstPage(response, board);
  return readPage(response, board, readJson(response, Reply).jobPostings, cursor.total);
}

function readDetail(response: PageResponse): Detail {
  const job = readJson(response, JobReply).jobPostingInfo;
  return compact({
    location: joinLocations([job.location, ...job.additionalLocations]),
    workplace: job.remoteType,
    employmentType: job.timeType,
    postedAt: job.startDate,
    expiresAt: job.endDate,
    description: job.jobDescription,
  });
}

export const workday: Provider<WorkdayBoard['params']> = {
  id: 'workday',
  label: 'Workday',
  pace: { rate: 1.5, concurrency: 4, shared: true },
  documented: false,
  anonymous: true,
  domains: ['myworkdayjobs.com', 'myworkdaysite.com'],
  fromUrl,
  start: ({ params }) => search({ api: params.api, facets: {}, offset: 0 }),
  read,
  detail: {
    request: ({ extra }) => (typeof extra?.detailUrl === 'string' ? getJson(extra.detailUrl) : null),
    read: readDetail,
  },
};
