import type { PageRequest, PageResponse } from '@jobfleet/core';
import type { Client, SendOptions } from './client.ts';
import { decode } from './decode.ts';
import { MAX_REDIRECTS, redirectOf, tooManyRedirects } from './redirect.ts';

export interface FetchPageOptions extends SendOptions {
  /** Runs before the first request and before each redirect: the place for pacing and robots.txt. */
  beforeEach?(request: PageRequest): Promise<void>;
}

/** Reads one page, following its redirects. The response carries the first request and the last address. */
export async function fetchPage(
  client: Client,
  request: PageRequest,
  options: FetchPageOptions,
): Promise<PageResponse> {
  let hop = request;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    await options.beforeEach?.(hop);
    const raw = await client.send(hop, options);
    const next = redirectOf(raw);
    if (!next) return decode({ ...raw, request });
    hop = next;
  }
  throw tooManyRedirects(request.url);
}
