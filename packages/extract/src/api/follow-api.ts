import type { PageRequest, PageResponse, Reading } from '@jobfleet/core';
import { parameterAt, parametersOf, withParameter } from './parameters.ts';
import { fragmentOf, valuesOf } from './reply.ts';
import type { ApiPaging, ApiRule } from './rule.ts';

type Onward = Pick<Reading, 'next' | 'end'> & { paged: boolean };

/** Carried from call to call in `request.state`. `short` says that the latest reply was less than full. */
type Progress = { turn: number; seen: number; short: boolean };

/** Page sizes that servers apply unasked. */
const ROUND_SIZES = new Set([10, 12, 15, 20, 24, 25, 30, 50, 100, 200, 500, 1000]);
/** A fragment shorter than this holds a remark at most, and no row. */
const REMARK_LENGTH = 120;

function progressOf({ state }: PageRequest): Progress {
  return { turn: 0, seen: 0, short: false, ...(state as Partial<Progress>) };
}

/** A list that fitted one reply when it was learned may have outgrown it since. */
function seemsCutOff(api: ApiRule, { rows, claimedTotal }: Reading): boolean {
  if (claimedTotal !== undefined) return claimedTotal > rows.length;
  const asked = parametersOf(api.request).map(({ value }) => Number(value));
  return rows.length > api.size && (ROUND_SIZES.has(rows.length) || asked.includes(rows.length));
}

/** With no paging of its own, a call follows the links in its replies, as any page does. */
function byLinks(api: ApiRule, { request }: PageResponse, read: Reading & Onward, more: unknown): Onward {
  const { origin } = new URL(request.url);
  const next = read.next.map((link) =>
    link.url.startsWith(`${origin}/`) ? { ...link, headers: api.request.headers } : link,
  );
  const isOnly = next.length === 0 && !request.state;
  return { next, paged: read.paged, end: read.end && more !== true && !(isOnly && seemsCutOff(api, read)) };
}

function nextValue(paging: ApiPaging, { turn, seen }: Progress, valueAt: ReturnType<typeof valuesOf>) {
  if (paging.by === 'cursor') return valueAt(paging.from);
  return paging.first + (paging.by === 'page' ? turn : seen);
}

/** Where the list goes on after one reply of a site's API. */
export function followApi(api: ApiRule, response: PageResponse, read: Reading & Onward): Onward {
  const { paging, size } = api;
  const valueAt = valuesOf(response);
  const more = api.more && valueAt(api.more);
  if (!paging) return byLinks(api, response, read, more);

  const count = read.rows.length;
  const before = progressOf(response.request);
  const state: Progress = { turn: before.turn + 1, seen: before.seen + count, short: count < size };
  const stop = (end: boolean): Onward => ({ next: [], end, paged: before.turn > 0 || !end });
  const isAll = read.claimedTotal ? state.seen >= read.claimedTotal : paging.by !== 'cursor' && count < size / 2;
  if (count === 0) return stop(read.end);
  if (more === false || (isAll && more !== true)) return stop(true);

  const value = nextValue(paging, state, valueAt);
  // A full first reply with no trace of its cursor has more likely changed than ended.
  if (value === undefined) return stop(more !== true && (before.turn > 0 || state.short));
  if (value === null || value === '' || value === false) return stop(more !== true);
  const asText = typeof parameterAt(api.request, paging.at) === 'string' && typeof value === 'number';
  const next = withParameter(api.request, paging.at, asText ? String(value) : value);
  return { next: [{ ...next, state }], end: false, paged: true };
}

/** True for the bare reply that some services give past the end of their list, in place of an empty one. */
export function isPastEnd(api: ApiRule, response: PageResponse): boolean {
  const { turn, short } = progressOf(response.request);
  if (turn === 0) return false;
  if (response.status >= 300) return short && [400, 404, 416].includes(response.status);
  if (!api.fragment) return short && !/\S/.test(response.text);
  const html = fragmentOf(api.fragment, response);
  return html === null || (typeof html === 'string' && html.trim().length < REMARK_LENGTH && !html.includes('href'));
}
