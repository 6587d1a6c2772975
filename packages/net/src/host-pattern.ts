import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { type Endpoint, endpointOf } from './endpoint.ts';

/** One entry of `--allow-host` or NO_PROXY. */
export type HostPattern = (endpoint: Endpoint) => boolean;

const HOST_AND_PORT = /^(\*?\.)?([\p{L}\p{M}\p{N}_.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/iu;

function rangePattern(cidr: string): HostPattern {
  const [base, bits] = ipaddr.parseCIDR(cidr);
  return ({ host }) => {
    if (!isIP(host)) return false;
    const address = ipaddr.process(host);
    return address.kind() === base.kind() && address.match(base, bits);
  };
}

function addressPattern(text: string): HostPattern {
  const address = ipaddr.process(text);
  return rangePattern(`${address}/${address.kind() === 'ipv4' ? 32 : 128}`);
}

function namePattern(name: string, subdomains: boolean): HostPattern {
  return ({ host }) => host === name || (subdomains && host.endsWith(`.${name}`));
}

/**
 * Reads a name, an address, either with a port, or a CIDR range; null if it is none of them.
 * A name covers its subdomains when it starts with `*.` or `.`, or when `subdomains` is set.
 */
export function parseHostPattern(entry: string, { subdomains = false } = {}): HostPattern | null {
  if (ipaddr.isValidCIDR(entry)) return rangePattern(entry);
  if (isIP(entry)) return addressPattern(entry);
  const [, wildcard, name, port] = HOST_AND_PORT.exec(entry) ?? [];
  const url = `http://${name}:${port ?? ''}`;
  if (!name || !URL.canParse(url)) return null;
  const { host } = endpointOf(new URL(url));
  const matches = isIP(host) ? addressPattern(host) : namePattern(host, subdomains || Boolean(wildcard));
  return port ? (endpoint) => endpoint.port === Number(port) && matches(endpoint) : matches;
}
