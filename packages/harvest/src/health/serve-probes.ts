import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, UsageError } from '@jobfleet/core';
import type { Service } from '../repeat.ts';
import type { ProbeReply, Probes } from './probes.ts';

const plain = (status: number, text: string): ProbeReply => ({ status, type: 'text/plain', body: `${text}\n` });

async function answer(probes: Probes, path: string): Promise<ProbeReply> {
  if (!Object.hasOwn(probes, path)) return plain(404, `Ask for ${Object.keys(probes).join(', ')}.`);
  return probes[path as keyof Probes]().catch((error) => plain(500, messageOf(error)));
}

/** Answers the probes on a port of their own. They change nothing and name no source, so they need no token. */
export async function serveProbes(probes: Probes, host: string, port: number): Promise<Service & { port: number }> {
  const server = createServer(async ({ url = '' }, response) => {
    const { status, type, body } = await answer(probes, url.split('?', 1).join());
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new UsageError(`Cannot serve metrics (${messageOf(error)}). Change --metrics-port or --metrics-host.`);
  });
  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      server.close().closeAllConnections();
    },
  };
}
