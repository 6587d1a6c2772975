import type { Env, PageRequest } from '@jobfleet/core';
import type { Lookup } from './dial.ts';
import { exchange, type Limits, type RawResponse } from './exchange.ts';
import { parseWebUrl } from './guard/guard.ts';
import { readProxyChoice } from './proxy-settings.ts';
import type { Transport } from './transport.ts';

export interface ClientOptions {
  /** Where the proxy variables are read. */
  env?: Env;
  lookup?: Lookup;
}

export interface SendOptions extends Limits {
  allowHosts: readonly string[];
}

export interface Client {
  /** Makes exactly one request: no redirect and no retry. Any status is a reply; no reply is a `FetchError`. */
  send(request: PageRequest, options: SendOptions): Promise<RawResponse>;
  close(): Promise<void>;
}

/** undici is loaded on demand, because a command that fetches nothing should not wait for it. */
export function transportLoader({ env = process.env, lookup }: ClientOptions): () => Promise<Transport> {
  const proxyFor = readProxyChoice(env);
  return async () => {
    const { Transport } = await import('./transport.ts');
    return new Transport(proxyFor, lookup);
  };
}

export function createClient(options: ClientOptions = {}): Client {
  const loadTransport = transportLoader(options);
  let transport: Promise<Transport> | undefined;
  return {
    async send(request, sendOptions) {
      const url = parseWebUrl(request.url);
      transport ??= loadTransport();
      const route = (await transport).route(url, sendOptions.allowHosts);
      sendOptions.signal?.throwIfAborted();
      return exchange(request, url, route, sendOptions);
    },
    async close() {
      await (await transport)?.close();
    },
  };
}
