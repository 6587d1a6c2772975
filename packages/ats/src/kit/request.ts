import type { Json, PageRequest } from '@jobfleet/core';

type Options = Pick<PageRequest, 'headers' | 'redirect' | 'state'>;

export function getJson(url: string, options: Options = {}): PageRequest {
  return { url, ...options, headers: { accept: 'application/json', ...options.headers } };
}

/** Redirects are never followed, since that would turn the POST into a GET. */
export function postJson(url: string, body: Json, options: Options = {}): PageRequest {
  const headers = { 'content-type': 'application/json', ...options.headers };
  return { ...getJson(url, { ...options, headers }), method: 'POST', body: JSON.stringify(body), redirect: 'manual' };
}
