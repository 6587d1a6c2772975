import { hash } from 'node:crypto';
import type { PageRequest } from '@jobfleet/core';
import type { RawResponse } from '@jobfleet/net';
import type { Claim } from './claim-pages.ts';
import type { Listing, Stamp } from './listing.ts';

function hashOfAsked({ url, body, state }: PageRequest): string {
  return hash('sha1', JSON.stringify([url, body, state]), 'base64url');
}

export function stampOf({ request, body, headers }: RawResponse): Stamp {
  const { etag, 'last-modified': lastModified } = headers;
  return { asked: hashOfAsked(request), body: hash('sha1', body, 'base64url'), etag, lastModified };
}

/** The previous run's result for this page, if the same reply would give the same result now. */
export function reusableListing({ previous, page }: Claim, reader: string | undefined): Listing | undefined {
  // A page that showed no way on may be one for the browser, which its reader decides.
  const sound = previous && reader && previous.reader === reader && !previous.cut && (previous.end || previous.next[0]);
  return sound && previous.stamp?.asked === hashOfAsked(page.request) ? previous : undefined;
}

/** Sites often date a page by its template and not by its rows, so only a feed's `Last-Modified` is believed. */
export function conditionsFor(
  { stamp, via }: Listing,
  { method = 'GET' }: PageRequest,
): Record<string, string> | undefined {
  if (method !== 'GET') return undefined;
  if (stamp?.etag) return { 'if-none-match': stamp.etag };
  return via === 'ats' && stamp?.lastModified ? { 'if-modified-since': stamp.lastModified } : undefined;
}
