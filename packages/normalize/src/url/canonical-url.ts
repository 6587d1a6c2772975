import { parseWebUrl } from './clean-url.ts';
import { isPerVisit, isTracking, keptPairs } from './parameters.ts';

const HASH_ROUTE = /^#!?\/.|^#!.|^#[^/=]+[/=]./;
const SESSION_IN_PATH = /;jsessionid=[^/]*|\/\(S\(\w+\)\)/gi;
const ESCAPE = /%[\da-f]{2}/gi;

function respell(escaped: string): string {
  const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
}

function withoutLastSlash(text: string): string {
  return text.endsWith('/') ? text.slice(0, -1) : text;
}

function sortedQuery(search: string, unwanted: (name: string) => boolean): string {
  const pairs = keptPairs(search, unwanted).map((pair) => pair.replaceAll('+', '%20').replace(ESCAPE, respell));
  return pairs.length > 0 ? `?${pairs.sort().join('&')}` : '';
}

function spell(url: URL, hash: string, unwanted: (name: string) => boolean): string {
  const host = url.host.replace(/^www\.(?=.+\.)|\.(?=:|$)/g, '');
  const path = url.pathname.replace(SESSION_IN_PATH, '').replace(ESCAPE, respell);
  const queryAt = hash.includes('?') ? hash.indexOf('?') : hash.length;
  const route = withoutLastSlash(hash.slice(0, queryAt)) + sortedQuery(hash.slice(queryAt), unwanted);
  return host + withoutLastSlash(path) + sortedQuery(url.search, unwanted) + route;
}

/** One string for all spellings of a careers page. It is a key: the site may not answer at this very address. */
export function canonicalSourceUrl(text: string): string {
  const typed = text.trim();
  const url = parseWebUrl(typed.includes('://') ? typed : `https://${typed}`);
  return url ? `https://${spell(url, HASH_ROUTE.test(url.hash) ? url.hash : '', isTracking)}` : typed;
}

/** The part of a posting's address that is the same at each visit. A fragment stays: one page may hold many jobs. */
export function stablePartOfUrl(text: string): string {
  const url = parseWebUrl(text);
  return url ? spell(url, url.hash, isPerVisit) : text;
}
