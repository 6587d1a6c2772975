import type { PageRequest } from '@jobfleet/core';
import { carryCookies, isSameParty } from './cookies.ts';
import type { RawResponse } from './exchange.ts';
import { FetchError } from './fetch-error.ts';
import { parseWebUrl } from './guard/guard.ts';
import { withoutHeaders } from './headers.ts';

export const MAX_REDIRECTS = 10;

const KEEPS_METHOD = new Set([307, 308]);
const TURNS_TO_GET = new Set([301, 302, 303]);
const CREDENTIAL_HEADER = /auth|cookie|token|key|secret|session|[cx]srf/;
const BODY_HEADER = /^content-/;

/**
 * The request that a redirect asks for, with its cookies; null if the reply is none, or is the reader's to judge.
 * Throws if it leads out of http and https.
 */
export function redirectOf(raw: RawResponse): PageRequest | null {
  const { request, status, headers } = raw;
  const isRedirect = KEEPS_METHOD.has(status) || TURNS_TO_GET.has(status);
  const to = isRedirect && request.redirect !== 'manual' && headers.location && URL.parse(headers.location, raw.url);
  if (!to) return null;

  const next: PageRequest = { ...request, url: parseWebUrl(to.href).href };
  if (next.headers && !isSameParty(new URL(raw.url), to))
    next.headers = withoutHeaders(next.headers, CREDENTIAL_HEADER);
  if (next.method === 'POST' && TURNS_TO_GET.has(status)) {
    const { method: _method, body: _body, headers: kept = {}, ...rest } = next;
    return carryCookies(raw, { ...rest, headers: withoutHeaders(kept, BODY_HEADER) });
  }
  return carryCookies(raw, next);
}

export function tooManyRedirects(url: string): FetchError {
  return new FetchError('too_many_redirects', `${new URL(url).host} redirected more than ${MAX_REDIRECTS} times.`);
}
