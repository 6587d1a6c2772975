import type { PageRequest, Reading, Row } from '@jobfleet/core';
import { compact } from './fields.ts';

type Claims = Pick<Reading, 'claimedTotal' | 'company'>;

/** A page that is followed by `next`, and ends the list when nothing follows. */
export function linkedPage(rows: Row[], next: PageRequest | undefined, claims: Claims = {}): Reading {
  return { rows, next: next ? [next] : [], end: !next, ...compact(claims) };
}

/** A reply that holds every job. */
export function wholeBoard(rows: Row[], claims?: Claims): Reading {
  return linkedPage(rows, undefined, claims);
}

/** A step that gives no rows itself: a token, a look-up, or an endpoint that turned out to be off. */
export function continueWith(...next: PageRequest[]): Reading {
  return { rows: [], next, end: false };
}

interface Position {
  /** How many entries came before this page. */
  offset: number;
  /** How many it holds, before any were merged or left out. */
  received: number;
  total: number;
}

/**
 * A page of a list that is read by offset. It advances by the entries received, because services clamp page sizes
 * without saying so. A blank page short of the total is no end: that is what throttling looks like.
 */
export function offsetPage(
  rows: Row[],
  { offset, received, total }: Position,
  requestAt: (offset: number) => PageRequest,
): Reading {
  const end = offset + received >= total;
  return { rows, next: end || !received ? [] : [requestAt(offset + received)], end, claimedTotal: total };
}
