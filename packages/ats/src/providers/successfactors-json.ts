import type { PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import { decodeHTML } from 'entities';
import * as z from 'zod';
import { joinLocations } from '../kit/fields.ts';
import { offsetPage } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, listOf, required, text } from '../kit/shape.ts';
import type { HostBoard } from '../kit/tenants.ts';

type Cursor = { locale: string; pageNumber: number; offset: number };

const Result = z.object({
  response: z.object({
    id: required,
    unifiedStandardTitle: required,
    unifiedUrlTitle: text,
    jobLocationShort: listOf(text),
    unifiedStandardStart: text,
  }),
});
const Reply = z.object({ totalJobs: count, jobSearchResult: entries.default([]) });

function search({ params }: HostBoard, cursor: Cursor): PageRequest {
  const body = { keywords: '', locale: cursor.locale, location: '', pageNumber: cursor.pageNumber, sortBy: 'recent' };
  return postJson(`${params.origin}/services/recruiting/v1/jobs`, body, { state: cursor });
}

function toRow({ response: job }: z.infer<typeof Result>, { locale }: Cursor): Row {
  return {
    title: job.unifiedStandardTitle,
    externalId: job.id,
    url: `/job/${decodeHTML(job.unifiedUrlTitle ?? 'job')}/${job.id}-${locale}`,
    location: joinLocations(job.jobLocationShort.map((place) => place?.replace(/<br ?\/?>/g, '').trim())),
    postedAt: job.unifiedStandardStart,
  };
}

/** Newer sites render no rows. Each locale lists only its own jobs, and one that the site lacks lists none. */
export function jsonSearches(board: HostBoard, locales: string[]): PageRequest[] {
  return locales.map((locale) => search(board, { locale, pageNumber: 0, offset: 0 }));
}

export function readJsonSearch(response: PageResponse, board: HostBoard): Reading {
  const cursor = stateOf<Cursor>(response);
  const { totalJobs: total, jobSearchResult: results } = readJson(response, Reply);
  const rows = readRows(response, results, Result, (result) => toRow(result, cursor));
  return offsetPage(rows, { offset: cursor.offset, received: results.length, total }, (offset) =>
    search(board, { ...cursor, pageNumber: cursor.pageNumber + 1, offset }),
  );
}
