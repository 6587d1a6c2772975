import type { IncomingHttpHeaders, ServerResponse } from 'node:http';

export interface SiteRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  /** 200 unless given. */
  status?: number;
  /** Lower-case names. The content type is HTML unless given. */
  headers?: Record<string, string>;
  body: string | Uint8Array;
}

/** Returned in place of a reply to write the response, or abuse its socket, by hand. */
export type Takeover = (response: ServerResponse) => void;

/** A whole site is one such function. */
export type Handler = (request: SiteRequest) => Reply | Takeover | Promise<Reply | Takeover>;

export const NOT_FOUND: Reply = { status: 404, body: '<!doctype html><title>Not found</title><h1>Not found</h1>' };

export function jsonReply(value: unknown, status = 200): Reply {
  return { status, headers: { 'content-type': 'application/json; charset=utf-8' }, body: JSON.stringify(value) };
}

export function textReply(body: string): Reply {
  return { headers: { 'content-type': 'text/plain; charset=utf-8' }, body };
}

export function redirectReply(location: string, status = 302): Reply {
  return { status, headers: { location }, body: '' };
}
