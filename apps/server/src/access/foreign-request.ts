import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

/** Of a name or an address, as written: no name is looked up, since its owner can point it anywhere. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, '$1').toLowerCase();
  return isIP(bare) ? loopback.check(bare, isIP(bare) === 6 ? 'ipv6' : 'ipv4') : bare === 'localhost';
}

/** A page whose own name has been pointed at this machine (DNS rebinding) still sends that name. */
export function namesLoopback({ host = '' }: IncomingHttpHeaders): boolean {
  return isLoopback(host.replace(/:\d+$/, ''));
}

/** Browsers say where a request comes from, and a page cannot change that. Other programs say nothing. */
export function isFromOtherPage({ host, origin, 'sec-fetch-site': site }: IncomingHttpHeaders): boolean {
  // The browser's own word holds even behind a proxy that rewrites Host.
  if (site === 'same-origin') return false;
  if (site !== undefined && site !== 'none') return true;
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
}
