import type { PageResponse } from '@jobfleet/core';
import { decodeBuffer } from 'encoding-sniffer';
import type { RawResponse } from './exchange.ts';

/** The standard puts `<meta charset>` in the first 1,024 bytes, but real pages put scripts and comments before it. */
const DECLARATION_BYTES = 8 * 1024;
const JSON_TYPE = /^[^;]*[/+]json\b/i;
const CHARSET = /charset=["']?([\w:.-]+)/i;

/** Text in the encoding that its byte order mark, content type or markup declares, else UTF-8. */
export function decodeBytes(bytes: Uint8Array, contentType = ''): string {
  const label = JSON_TYPE.test(contentType) ? 'utf-8' : CHARSET.exec(contentType)?.[1];
  const maxBytes = label ? undefined : DECLARATION_BYTES;
  return decodeBuffer(bytes as Buffer, { transportLayerEncodingLabel: label, defaultEncoding: 'utf-8', maxBytes });
}

export function decode({ request, url, status, headers, body }: RawResponse): PageResponse {
  return { request, url, status, headers, text: decodeBytes(body, headers['content-type']) };
}
