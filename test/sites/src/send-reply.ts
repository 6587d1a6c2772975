import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Reply } from './handler.ts';

export interface SendOptions {
  /** Compress for clients that accept gzip, unless the reply names its own encoding. On by default. */
  gzip?: boolean;
  /** Send ETags, and answer a matching `If-None-Match` with 304. Off by default. */
  etags?: boolean;
}

export function sendReply(response: ServerResponse, reply: Reply, { gzip = true, etags = false }: SendOptions): void {
  const asked = response.req.headers;
  const headers: Record<string, string> = { 'content-type': 'text/html; charset=utf-8', ...reply.headers };
  let { status = 200, body } = reply;
  if (etags && status === 200) {
    headers.etag = `W/"${createHash('sha1').update(body).digest('hex')}"`;
    if (asked['if-none-match'] === headers.etag) [status, body] = [304, ''];
  }
  if (gzip && body.length > 0 && !headers['content-encoding'] && asked['accept-encoding']?.includes('gzip')) {
    headers['content-encoding'] = 'gzip';
    body = gzipSync(body);
  }
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(body);
}
