import type { Json } from './json.ts';

/** One request. It is stored with its page, so any worker can make it at any later time. */
export interface PageRequest {
  url: string;
  method?: 'GET' | 'POST';
  /** Lower-case names. */
  headers?: Record<string, string>;
  body?: string;
  /** `manual` hands a 3xx reply to the reader, for services whose redirects mean "no such board". */
  redirect?: 'follow' | 'manual';
  /** What the reader needs to remember until the reply comes. */
  state?: Json;
}

export interface PageResponse {
  request: PageRequest;
  /** The address that answered, after redirects. */
  url: string;
  status: number;
  /** Lower-case names. */
  headers: Record<string, string>;
  /** The body, decompressed and decoded. */
  text: string;
}
