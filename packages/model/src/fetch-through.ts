import type { ModelSettings } from '@jobfleet/core';
import type { Client } from '@jobfleet/net';

const MAX_REPLY_BYTES = 2 ** 20;

/** The SDK's requests, sent by our client so that proxies apply. The user chose the server, so its host is allowed. */
export function fetchThrough(client: Client, { baseUrl, timeoutMs }: ModelSettings): typeof fetch {
  const limits = { allowHosts: [new URL(baseUrl).hostname], timeoutMs, maxBytes: MAX_REPLY_BYTES };
  return async (url, { headers, body, signal } = {}) => {
    const request = { url: String(url), headers: Object.fromEntries(new Headers(headers)), body: String(body) };
    const raw = await client.send({ ...request, method: 'POST' }, { ...limits, signal: signal ?? undefined });
    // The SDK reads no other part of an error, and servers do not all put theirs under "error".
    const text = raw.status < 300 ? raw.body.toString() : JSON.stringify({ error: errorIn(raw.body.toString()) });
    return new Response(text || null, { status: raw.status, headers: raw.headers });
  };
}

function errorIn(body: string): unknown {
  try {
    const parsed = JSON.parse(body);
    return parsed.error ?? parsed;
  } catch {
    return { message: body };
  }
}
