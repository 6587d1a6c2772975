import { type PageRequest, VERSION } from '@jobfleet/core';
import { credentialsOf } from './proxy-settings.ts';

/** The name that a robots.txt addresses us by. */
export const PRODUCT = 'jobfleet';
export const USER_AGENT = `${PRODUCT}/${VERSION} (job listings harvester; obeys robots.txt)`;

const DEFAULTS = { accept: 'text/html,application/xhtml+xml,application/json;q=0.9,*/*;q=0.8' };
const FIXED = { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip, deflate, br' };

/** They describe one connection, so they are never copied from one request or reply to another. */
const CONNECTION_HEADER = /^(connection|expect|host|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/;

export function withoutHeaders<Value>(headers: Record<string, Value>, names: RegExp): Record<string, Value> {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.test(name)));
}

export function endToEndHeaders<Value>(headers: Record<string, Value>): Record<string, Value> {
  return withoutHeaders(headers, CONNECTION_HEADER);
}

export function requestHeaders({ headers = {} }: PageRequest, url: URL): Record<string, string> {
  // A recorded request's length no longer fits once its paging has been filled in.
  const { 'content-length': _stale, ...own } = endToEndHeaders(headers);
  return { ...DEFAULTS, ...credentialsOf(url, 'authorization'), ...own, ...FIXED };
}
