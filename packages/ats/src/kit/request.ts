import type { Json, PageRequest, PageResponse } from '@jobfleet/core';

type Options = Pick<PageRequest, 'headers' | 'redirect' | 'state'>;

export function getJson(url: string, options: Options = {}): PageRequest {
  return { url, ...options, headers: { accept: 'application/json', ...options.headers } };
}

/** Redirects are never followed, since that would turn the POST into a GET. */
export function postJson(url: string, body: Json, options: Options = {}): PageRequest {
  const headers = { 'content-type': 'application/json', ...options.headers };
  return { ...getJson(url, { ...options, headers }), method: 'POST', body: JSON.stringify(body), redirect: 'manual' };
}

/** What the reader put on the request that this reply answers. */
export function stateOf<State extends Json>({ request }: PageResponse): State {
  return request.state as State;
}

/** Follows a feed's link to its next page. Only the query is taken, so a feed cannot lead to another host. */
export function followQuery(response: PageResponse, link: string | undefined): PageRequest | undefined {
  if (!link) return undefined;
  const url = new URL(response.url);
  url.search = URL.parse(link, response.url)?.search ?? '';
  return getJson(url.href);
}
