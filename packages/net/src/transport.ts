import type { Socket } from 'node:net';
import { Agent, buildConnector, type Dispatcher } from 'undici';
import { CONNECT_TIMEOUT_MS, dial, type Lookup, systemLookup, untilConnected } from './dial.ts';
import { authorityOf, type Endpoint, endpointOf } from './endpoint.ts';
import { FetchError, toFetchError, toTlsError } from './fetch-error.ts';
import { createGuard, fixedAddressesOf, type Guard } from './guard/guard.ts';
import { type ProxyChoice, proxyRefusal, type UserProxy } from './proxy-settings.ts';

/** The caller's one deadline covers headers and body, so undici's own timers are off. */
const POOL = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024 };

/** How to send a request for one URL: the pool, and the options that undici needs for it. */
export interface Route {
  dispatcher: Dispatcher;
  options: { origin: string; path: string; servername?: string };
  headers?: Record<string, string>;
}

/** Every connection that leaves this package: guarded, and through the user's proxy where one applies. */
export class Transport {
  readonly #proxyFor: ProxyChoice;
  readonly #lookup: Lookup;
  readonly #startTls = buildConnector({ timeout: CONNECT_TIMEOUT_MS });
  /** A pool for each allow list, so that a connection opened under one run's allowance never serves another's. */
  readonly #pools = new Map<string, { guard: Guard; agent: Agent }>();
  /** The user chose the proxy, so its own address is not guarded. */
  readonly #toProxy = this.#createAgent((proxy) =>
    this.#dial(proxy).catch((error) => Promise.reject(toFetchError(error, `The proxy ${authorityOf(proxy)}`))),
  );
  readonly #sockets = new Set<Socket>();
  #closed = false;

  constructor(proxyFor: ProxyChoice, lookup: Lookup = systemLookup) {
    this.#proxyFor = proxyFor;
    this.#lookup = lookup;
  }

  route(url: URL, allowHosts: readonly string[]): Route {
    const { guard, agent } = this.#poolFor(allowHosts);
    const path = url.pathname + url.search;
    const endpoint = endpointOf(url);
    const proxy = url.protocol === 'http:' && this.#proxyFor(endpoint, false);
    if (!proxy) return { dispatcher: agent, options: { origin: url.origin, path } };
    // Many proxies tunnel only to port 443, so plain HTTP is handed to them as a request.
    guard.checkSpelling(endpoint);
    return {
      dispatcher: this.#toProxy,
      // Without an empty `servername`, a TLS proxy's certificate would be checked against the Host header.
      options: { origin: proxy.origin, path: url.origin + path, servername: '' },
      headers: { ...proxy.headers, host: url.host },
    };
  }

  /** A bare connection to an endpoint, for TLS or a WebSocket to run over. */
  async open(endpoint: Endpoint, secure: boolean, allowHosts: readonly string[]): Promise<Socket> {
    const { guard } = this.#poolFor(allowHosts);
    guard.checkSpelling(endpoint);
    const proxy = this.#proxyFor(endpoint, secure);
    return proxy ? this.#tunnel(endpoint, proxy) : this.#dial(endpoint, guard);
  }

  /** Ends every connection, and with them the requests in flight. */
  async close(): Promise<void> {
    this.#closed = true;
    const agents = [this.#toProxy, ...Array.from(this.#pools.values(), ({ agent }) => agent)];
    const destroyed = agents.map((agent) => agent.destroy());
    for (const socket of this.#sockets) socket.destroy(closedError());
    await Promise.all(destroyed);
  }

  #poolFor(allowHosts: readonly string[]): { guard: Guard; agent: Agent } {
    const key = JSON.stringify(allowHosts);
    let pool = this.#pools.get(key);
    if (!pool) {
      const allowed = [...allowHosts];
      const agent = this.#createAgent((endpoint, secure) => this.open(endpoint, secure, allowed));
      pool = { guard: createGuard(allowed), agent };
      this.#pools.set(key, pool);
    }
    return pool;
  }

  #createAgent(open: (endpoint: Endpoint, secure: boolean) => Promise<Socket>): Agent {
    const connect: buildConnector.connector = (options, done) => {
      const secure = options.protocol === 'https:';
      open(endpointOf(options), secure)
        .then((socket) => (secure ? this.#handshake({ ...options, httpSocket: socket }) : socket))
        .then((socket) => done(null, socket))
        .catch((error) => done(toFetchError(error, options.host ?? options.hostname), null));
    };
    return new Agent({ ...POOL, connect });
  }

  #handshake(options: buildConnector.Options): Promise<Socket> {
    return new Promise((resolve, reject) => {
      this.#startTls(options, (error, socket) =>
        error ? reject(toTlsError(error, options.hostname)) : resolve(socket),
      );
    });
  }

  async #dial(endpoint: Endpoint, guard?: Guard): Promise<Socket> {
    const found = fixedAddressesOf(endpoint.host) ?? (await this.#lookup(endpoint.host));
    if (this.#closed) throw closedError();
    const socket = dial(endpoint, guard ? guard.admit(endpoint, found) : found);
    this.#sockets.add(socket);
    // Whoever uses the socket hears of its errors; one that comes between two users must not end the process.
    socket.on('error', () => {}).once('close', () => this.#sockets.delete(socket));
    return untilConnected(socket);
  }

  async #tunnel(endpoint: Endpoint, proxy: UserProxy): Promise<Socket> {
    const host = authorityOf(endpoint);
    const request = { origin: proxy.origin, path: host, servername: '', headersTimeout: CONNECT_TIMEOUT_MS };
    const { statusCode, socket } = await this.#toProxy.connect({ ...request, headers: { ...proxy.headers, host } });
    socket.on('error', () => {});
    if (statusCode === 200) return socket as Socket;
    socket.destroy();
    throw proxyRefusal(statusCode, host);
  }
}

function closedError(): FetchError {
  return new FetchError('network', 'The request was dropped, because jobfleet is stopping.', true);
}
