import type { Detail, PageResponse, Row } from '@jobfleet/core';
import { absoluteUrl } from '@jobfleet/extract/page';
import type * as z from 'zod';
import { compact, distinctPlaces, joinLocations } from './fields.ts';
import { describeIssue, wrongShape } from './reply.ts';

/** Leaves out unknown fields, and links that do not lead to a web page. */
export function tidy<T extends Detail>(response: PageResponse, fields: T): T {
  const { url, applyUrl } = fields;
  return compact({ ...fields, url: absoluteUrl(url, response.url), applyUrl: absoluteUrl(applyUrl, response.url) });
}

function mergeRepeats(first: Row, repeats: Row[]): Row {
  return compact({
    ...first,
    location: joinLocations(repeats.map((row) => row.location)),
    places: distinctPlaces(repeats.flatMap((row) => row.places ?? [])),
  });
}

/** Finishes a page's rows. Some services repeat a job for each of its locations; those rows become one. */
export function distinctRows(response: PageResponse, rows: Row[]): Row[] {
  const byId = new Map<unknown, [Row, ...Row[]]>();
  for (const row of rows) {
    const repeats = byId.get(row.externalId);
    if (repeats) repeats.push(row);
    else byId.set(row.externalId ?? row, [row]);
  }
  return [...byId.values()].map((same) => tidy(response, same.length > 1 ? mergeRepeats(same[0], same) : same[0]));
}

/**
 * Turns a reply's entries into rows; `toRow` gives null for one that is not a public job. An odd entry is left out, but
 * when most are odd the format has changed, and the reply is refused.
 */
export function readRows<Job>(
  response: PageResponse,
  entries: unknown[],
  schema: z.ZodType<Job>,
  toRow: (job: Job) => Row | null,
): Row[] {
  const results = entries.map((entry) => schema.safeParse(entry));
  const errors = results.flatMap((result) => result.error ?? []);
  if (errors[0] && errors.length * 2 > entries.length)
    throw wrongShape(
      response,
      `${errors.length} of ${entries.length} jobs are unreadable (${describeIssue(errors[0])})`,
    );
  return distinctRows(
    response,
    results.flatMap((result) => (result.success && toRow(result.data)) || []),
  );
}
