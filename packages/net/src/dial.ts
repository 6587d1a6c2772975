import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import type { Endpoint } from './endpoint.ts';

export const CONNECT_TIMEOUT_MS = 15_000;
/** Node gives up on an address after 250 ms when there is another to try, which is too soon for a distant host. */
const NEXT_ADDRESS_MS = 2000;

/** Gives the IP addresses of a host name. */
export type Lookup = (host: string) => Promise<string[]>;

export async function systemLookup(host: string): Promise<string[]> {
  const found = await lookup(host, { all: true, order: 'ipv4first' });
  return found.map(({ address }) => address);
}

/** Connects to the first of `addresses` that answers. The name is not resolved again, so what was checked is dialled. */
export function dial({ host, port }: Endpoint, addresses: string[]): Socket {
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  return connect({
    host,
    port,
    lookup: (_host, _options, answer) => process.nextTick(answer, null, pinned),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_MS,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: 60_000,
  });
}

export async function untilConnected(socket: Socket): Promise<Socket> {
  const giveUp = (): Socket => socket.destroy(Object.assign(new Error('no connection in time'), { code: 'ETIMEDOUT' }));
  const timer = setTimeout(giveUp, CONNECT_TIMEOUT_MS).unref();
  await once(socket, 'connect').finally(() => clearTimeout(timer));
  return socket;
}
