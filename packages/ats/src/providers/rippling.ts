import type { Detail, PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter, splitLocale } from '../kit/address.ts';
import { compact, joinLocations, joinSections, payOf } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, linkedPage, wholeBoard } from '../kit/reading.ts';
import { isGone, readJson } from '../kit/reply.ts';
import { getJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, count, entries, labelled, listOf, maybe, named, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

type RipplingBoard = Board<{ slug: string }>;

const Job = z.object({ uuid: required, name: required, url: text, department: labelled, workLocation: labelled });
const PagedJob = z.object({ id: required, name: required, url: text, department: named, locations: listOf(named) });
const Paged = z.object({ items: entries, totalPages: count, totalItems: count.optional() });
const JobReply = z.object({
  uuid: required,
  companyName: text,
  description: maybe({ company: text, role: text }),
  // `label` holds the code and `id` the wording.
  employmentType: maybe({ id: text }),
  payRangeDetails: listOf(z.object({ rangeStart: amount, rangeEnd: amount, currency: text, frequency: text })),
  createdOn: text,
});

function boardOf(slug: string | undefined): RipplingBoard | null {
  if (!isSlug(slug, 'api', 'internal')) return null;
  return makeBoard('rippling', slug, `https://ats.rippling.com/${slug}/jobs`, { slug });
}

function slugIn({ host, path }: Address): string | undefined {
  if (host === 'api.rippling.com') return segmentAfter(path, 'board');
  const { rest } = splitLocale(path);
  return host === 'ats.rippling.com' ? rest[rest[0] === 'embed' ? 1 : 0] : undefined;
}

function jobsUrl({ params }: RipplingBoard, version: number): string {
  return `https://api.rippling.com/platform/api/ats/v${version}/board/${params.slug}/jobs`;
}

function pagedRequest(board: RipplingBoard, page: number): PageRequest {
  return getJson(`${jobsUrl(board, 2)}?groupJobsByLocation=true&page=${page}&pageSize=1000`, { state: page });
}

/** A job comes once for each of its locations. */
function toRow({ uuid, name, url, department, workLocation }: z.infer<typeof Job>): Row {
  return { title: name, externalId: uuid, url, location: workLocation?.label, department: department?.label };
}

function readPaged(response: PageResponse, board: RipplingBoard): Reading {
  const { items, totalPages, totalItems } = readJson(response, Paged);
  const rows = readRows(response, items, PagedJob, (job) => ({
    title: job.name,
    externalId: job.id,
    url: job.url,
    location: joinLocations(job.locations.map((place) => place?.name)),
    department: job.department?.name,
  }));
  const page = stateOf<number>(response) + 1;
  return linkedPage(rows, page < totalPages ? pagedRequest(board, page) : undefined, { claimedTotal: totalItems });
}

function readDetail(response: PageResponse): Detail {
  const job = readJson(response, JobReply);
  const [range] = job.payRangeDetails;
  return compact({
    company: job.companyName,
    employmentType: job.employmentType?.id,
    pay: payOf({ min: range?.rangeStart, max: range?.rangeEnd, currency: range?.currency, period: range?.frequency }),
    postedAt: job.createdOn,
    description: joinSections([job.description?.company, job.description?.role]),
  });
}

export const rippling: Provider<RipplingBoard['params']> = {
  id: 'rippling',
  label: 'Rippling',
  pace: SHARED_PACE,
  documented: true,
  domains: ['rippling.com'],
  fromUrl: (address) => boardOf(slugIn(address)),
  fromWidget: (html) =>
    html.includes('rr-job-board') ? boardOf(/data-job-board-id=["']([^"']{1,100})/.exec(html)?.[1]) : null,
  start: (board) => getJson(jobsUrl(board, 1)),
  read(response, board) {
    if (typeof response.request.state === 'number') return readPaged(response, board);
    if (isGone(response)) return continueWith(pagedRequest(board, 0));
    return wholeBoard(readRows(response, readJson(response, entries), Job, toRow));
  },
  detail: { request: (row, board) => getJson(`${jobsUrl(board, 1)}/${row.externalId}`), read: readDetail },
};
