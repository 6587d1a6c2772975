import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter, splitLocale } from '../kit/address.ts';
import { distinctPlaces, joinLocations, linesToHtml } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson, postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, flag, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

type DayforceBoard = Board<{ namespace: string; code: string; culture: string }>;
type Cursor = { offset: number; culture: string; csrf?: string };

const ORIGIN = 'https://jobs.dayforcehcm.com';
const DEFAULT_CULTURE = 'en-US';
const DEFAULT_BOARD = 'CANDIDATEPORTAL';

const Job = z.object({
  jobPostingId: required,
  jobTitle: required,
  postingLocations: listOf(z.object({ formattedAddress: text, cityName: text, stateCode: text, isoCountryCode: text })),
  hasVirtualLocation: flag,
  postingStartTimestampUTC: text,
  postingExpiryTimestampUTC: text,
  jobDescription: text,
});
const Reply = z.object({ maxCount: count, jobPostings: entries });

function fromUrl({ host, path }: Address): DayforceBoard | null {
  if (!host.endsWith('.dayforcehcm.com')) return null;
  // Older links read /CandidatePortal/{culture}/{namespace}/Site/{code}.
  const isOlder = path[0]?.toLowerCase() === 'candidateportal';
  if (!isOlder && host !== 'jobs.dayforcehcm.com') return null;
  const { locale: culture = DEFAULT_CULTURE, rest } = splitLocale(path.slice(isOlder ? 1 : 0));
  const [namespace] = rest;
  const code = (isOlder ? segmentAfter(rest, 'site') : rest[1]) ?? DEFAULT_BOARD;
  if (!isSlug(namespace, 'api') || !isSlug(code)) return null;
  const key = `${namespace}/${code}`;
  return makeBoard('dayforce', key, `${ORIGIN}/${culture}/${key}`, { namespace, code, culture });
}

function search({ params }: DayforceBoard, cursor: Cursor): PageRequest {
  const { offset, culture, csrf } = cursor;
  return postJson(
    `${ORIGIN}/api/geo/${params.namespace}/jobposting/search`,
    { clientNamespace: params.namespace, jobBoardCode: params.code, cultureCode: culture, paginationStart: offset },
    { headers: csrf ? { 'x-csrf-token': csrf } : {}, state: cursor },
  );
}

function toRow(job: z.infer<typeof Job>, { params }: DayforceBoard, { culture }: Cursor): Row {
  const places = job.postingLocations;
  return {
    title: job.jobTitle,
    externalId: job.jobPostingId,
    url: `${ORIGIN}/${culture}/${params.namespace}/${params.code}/jobs/${job.jobPostingId}`,
    location: joinLocations(places.map((place) => place.formattedAddress)),
    places: distinctPlaces(
      places.map((place) => ({ city: place.cityName, region: place.stateCode, country: place.isoCountryCode })),
    ),
    workplace: job.hasVirtualLocation ? 'remote' : undefined,
    postedAt: job.postingStartTimestampUTC,
    expiresAt: job.postingExpiryTimestampUTC,
    description: linesToHtml(job.jobDescription),
  };
}

/** A wrong culture is answered like an empty board, so no jobs proves nothing. */
function afterNoJobs(board: DayforceBoard, cursor: Cursor): Reading {
  if (cursor.culture !== DEFAULT_CULTURE) return continueWith(search(board, { ...cursor, culture: DEFAULT_CULTURE }));
  throw new ReadError('gone', `Dayforce lists no jobs for ${board.url}: it has none, or the URL's language is wrong.`);
}

function readSearch(response: PageResponse, board: DayforceBoard): Reading {
  const cursor = stateOf<Cursor>(response);
  const { maxCount: total, jobPostings } = readJson(response, Reply);
  if (!total && !cursor.offset) return afterNoJobs(board, cursor);
  const rows = readRows(response, jobPostings, Job, (job) => toRow(job, board, cursor));
  return offsetPage(rows, { offset: cursor.offset, received: jobPostings.length, total }, (offset) =>
    search(board, { ...cursor, offset }),
  );
}

export const dayforce: Provider<DayforceBoard['params']> = {
  id: 'dayforce',
  label: 'Dayforce',
  pace: SHARED_PACE,
  documented: false,
  domains: ['dayforcehcm.com'],
  fromUrl,
  start: () => getJson(`${ORIGIN}/api/auth/csrf`),
  read(response, board) {
    if (response.request.method === 'POST') return readSearch(response, board);
    // The search is tried even without a token; if it needs one, its refusal says so.
    const csrf = /"csrfToken"\s*:\s*"([\w.=+/-]+)"/.exec(response.text)?.[1];
    return continueWith(search(board, { offset: 0, culture: board.params.culture, csrf }));
  },
};
