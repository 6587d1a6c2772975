import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { type ClientOptions, transportLoader } from '../client.ts';
import { endpointOf } from '../endpoint.ts';
import { type FetchError, toFetchError } from '../fetch-error.ts';
import { endToEndHeaders } from '../headers.ts';
import { parseAllowHosts, parseWebUrl } from './guard.ts';

/** Marks a reply that the proxy made itself, and holds the fault. */
export const FAULT_HEADER = 'x-jobfleet-fault';

export interface GuardProxyOptions extends ClientOptions {
  allowHosts: readonly string[];
  /** Hears of each refused or failed connection, since the browser's own error hides the cause. */
  onFailure?(error: FetchError, hostname: string): void;
}

export interface GuardProxy {
  /** For Chromium's `--proxy-server`. Add `--proxy-bypass-list=<-loopback>`, or loopback goes round the guard. */
  url: string;
  close(): Promise<void>;
}

function statusFor({ fault }: FetchError): number {
  return fault === 'address_refused' ? 403 : 502;
}

/** A proxy on loopback that holds a browser to the address guard. https and WebSockets come to it as CONNECT. */
export async function startGuardProxy(options: GuardProxyOptions): Promise<GuardProxy> {
  const allowHosts = parseAllowHosts(options.allowHosts);
  const transport = await transportLoader(options)();

  function report(thrown: unknown, address: string): FetchError {
    const hostname = URL.parse(address)?.hostname ?? '';
    const error = toFetchError(thrown, hostname);
    options.onFailure?.(error, hostname);
    return error;
  }

  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method = 'GET', headers } = request;
    const browserLeft = new AbortController();
    response.once('close', () => browserLeft.abort());
    try {
      const route = transport.route(parseWebUrl(url), allowHosts);
      const body = headers['content-length'] || headers['transfer-encoding'] ? request : null;
      const sent = { ...endToEndHeaders(headers), ...route.headers };
      await route.dispatcher.stream(
        { ...route.options, method, headers: sent, body, signal: browserLeft.signal },
        (reply) => response.writeHead(reply.statusCode, { ...endToEndHeaders(reply.headers) }),
      );
    } catch (thrown) {
      if (response.headersSent || browserLeft.signal.aborted) return void response.destroy();
      const error = report(thrown, url);
      response.writeHead(statusFor(error), { [FAULT_HEADER]: error.fault, 'content-type': 'text/plain' });
      response.end(error.message);
    }
  }

  async function tunnel(request: IncomingMessage, browser: Duplex, head: Buffer): Promise<void> {
    const address = `https://${request.url}`;
    browser.on('error', () => browser.destroy());
    try {
      const site = await transport.open(endpointOf(parseWebUrl(address)), true, allowHosts);
      browser.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      site.write(head);
      pipeline(browser, site, browser, () => site.destroy());
    } catch (thrown) {
      const error = report(thrown, address);
      browser.end(`HTTP/1.1 ${statusFor(error)} Not Connected\r\n${FAULT_HEADER}: ${error.fault}\r\n\r\n`);
      browser.resume();
    }
  }

  const server = createServer({ maxHeaderSize: 256 * 1024 }, forward).on('connect', tunnel);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await transport.close();
    },
  };
}
