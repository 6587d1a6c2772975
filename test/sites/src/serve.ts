import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Handler } from './handler.ts';
import { type SendOptions, sendReply } from './send-reply.ts';

export interface LoggedRequest {
  /** Milliseconds since the epoch, on arrival. */
  time: number;
  method: string;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  /** Null until the reply has been sent in full. */
  status: number | null;
}

export interface ServeOptions extends SendOptions {
  /** Any address in 127.0.0.0/8; each counts as a host of its own. */
  host?: string;
  /** A free one unless given. */
  port?: number;
}

export interface Served {
  /** The origin, with no slash at the end. */
  url: string;
  requests: LoggedRequest[];
  close(): Promise<void>;
}

/** Adapts a handler to `node:http`, logging to `requests`. A handler that throws answers 500 with the error. */
export function listenerFor(handler: Handler, requests: LoggedRequest[], options: SendOptions): RequestListener {
  return async (request, response) => {
    const { method = 'GET', headers } = request;
    const logged: LoggedRequest = { time: Date.now(), method, path: request.url ?? '/', headers, status: null };
    requests.push(logged);
    response.on('finish', () => {
      logged.status = response.statusCode;
    });
    try {
      const url = new URL(logged.path, `${'encrypted' in request.socket ? 'https' : 'http'}://${headers.host}`);
      const reply = await handler({ method, url, headers, body: await text(request) });
      if (typeof reply === 'function') reply(response);
      else sendReply(response, reply, options);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else sendReply(response, { status: 500, headers: { 'content-type': 'text/plain' }, body: String(error) }, {});
    }
  };
}

/** Starts a server whose `close` also drops hung and tunnelled connections, so that it always returns. */
export async function listen(server: Server, host = '127.0.0.1', port = 0): Promise<Omit<Served, 'requests'>> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}

export async function serve(handler: Handler, options: ServeOptions = {}): Promise<Served> {
  const requests: LoggedRequest[] = [];
  const server = createServer({ keepAliveTimeout: 60_000 }, listenerFor(handler, requests, options));
  return { ...(await listen(server, options.host, options.port)), requests };
}
