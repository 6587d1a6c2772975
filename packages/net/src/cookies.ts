import { isIP } from 'node:net';
import type { PageRequest } from '@jobfleet/core';
import type { RawResponse } from './exchange.ts';

/** Servers refuse longer headers, so past this length the oldest cookies go. */
const MAX_COOKIE_HEADER = 8000;

type Attributes = Map<string, string>;

/** The same origin, or the same host moving from http to https. */
export function isSameParty(from: URL, to: URL): boolean {
  return from.origin === to.origin || (from.host === to.host && to.protocol === 'https:');
}

function parsePair(text: string): [name: string, value: string] {
  const [name = '', ...value] = text.split('=');
  return [name.trim(), value.join('=').trim()];
}

function parsePairs(header: string): [name: string, value: string][] {
  return header.split(';').map(parsePair);
}

function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || (!isIP(host) && domain.includes('.') && host.endsWith(`.${domain}`));
}

function isInScope(attributes: Attributes, from: URL, to: URL): boolean {
  if (attributes.has('secure') && to.protocol !== 'https:') return false;
  const stated = attributes.get('path');
  const path = stated?.startsWith('/') ? stated : from.pathname.slice(0, from.pathname.lastIndexOf('/'));
  if (to.pathname !== path && !to.pathname.startsWith(path.endsWith('/') ? path : `${path}/`)) return false;
  const domain = attributes.get('domain')?.toLowerCase().replace(/^\./, '');
  if (!domain) return from.hostname === to.hostname;
  return isWithinDomain(from.hostname, domain) && isWithinDomain(to.hostname, domain);
}

function hasExpired(attributes: Attributes, now: number): boolean {
  const maxAge = attributes.get('max-age');
  return maxAge ? Number(maxAge) <= 0 : Date.parse(attributes.get('expires') ?? '') <= now;
}

function cookieHeader(jar: Map<string, string>): string {
  let room = MAX_COOKIE_HEADER;
  const pairs = Array.from(jar, ([name, value]) => (name ? `${name}=${value}` : ''));
  const newest = pairs.reverse().filter((pair) => {
    room -= pair.length + 2;
    return pair && room >= 0;
  });
  return newest.reverse().join('; ');
}

/**
 * Gives `next` the cookies that the request had and the reply set, as far as their scope reaches it.
 * They travel in the stored request and not in a jar, so that any worker can send it.
 */
export function carryCookies(
  raw: Pick<RawResponse, 'request' | 'url' | 'setCookies'>,
  next: PageRequest,
  now = Date.now(),
): PageRequest {
  const sent = raw.request.headers?.cookie;
  if (!sent && raw.setCookies.length === 0) return next;
  const [from, to] = [new URL(raw.url), URL.parse(next.url)];
  if (!to) return next;

  const { cookie: own = '', ...headers } = next.headers ?? {};
  const jar = new Map([...parsePairs(sent && isSameParty(from, to) ? sent : ''), ...parsePairs(own)]);
  for (const line of raw.setCookies) {
    const [[name, value] = ['', ''], ...rest] = parsePairs(line);
    const attributes = new Map(rest.map(([key, text]) => [key.toLowerCase(), text]));
    if (!isInScope(attributes, from, to)) continue;
    if (hasExpired(attributes, now)) jar.delete(name);
    else jar.set(name, value);
  }
  const cookie = cookieHeader(jar);
  return { ...next, headers: cookie ? { ...headers, cookie } : headers };
}
