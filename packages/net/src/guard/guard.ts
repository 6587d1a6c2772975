import { isIP } from 'node:net';
import { UsageError } from '@jobfleet/core';
import type { Endpoint } from '../endpoint.ts';
import { FetchError } from '../fetch-error.ts';
import { type HostPattern, parseHostPattern } from '../host-pattern.ts';
import { addressKind } from './address-kind.ts';

const LOOPBACK_NAME = /(^|\.)localhost$|^(localhost\.localdomain|ip6-localhost|ip6-loopback)$/;
const METADATA_NAME = /^(metadata|metadata\.goog|metadata\.google\.internal|instance-data(\.ec2\.internal)?)$/;

export interface Guard {
  /** Those of an endpoint's addresses that may be dialled. Throws if there is none. */
  admit(endpoint: Endpoint, addresses: string[]): string[];
  /** Throws if the host is private by its spelling alone, which is all that is known of it behind a proxy. */
  checkSpelling(endpoint: Endpoint): void;
}

/** The addresses of a host that needs no resolver: a literal, or a name for this machine. */
export function fixedAddressesOf(host: string): string[] | undefined {
  if (isIP(host)) return [host];
  return LOOPBACK_NAME.test(host) ? ['127.0.0.1', '::1'] : undefined;
}

/** Parses the address of a request, and refuses all but http and https. */
export function parseWebUrl(text: string): URL {
  const url = URL.parse(text);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  const what = url ? `A ${url.protocol} address` : JSON.stringify(text.slice(0, 200));
  throw new FetchError('address_refused', `${what} is refused: only http and https URLs are fetched.`);
}

function parseAllowance(entry: string): HostPattern {
  const pattern = parseHostPattern(entry);
  if (pattern) return pattern;
  throw new UsageError(
    `--allow-host and JOBFLEET_ALLOW_HOSTS take a host name, an address, either with a port, or a CIDR range such as 10.0.0.0/8; got ${JSON.stringify(entry)}.`,
  );
}

/** Checks a user's list and returns it trimmed, ready to be stored on a run. */
export function parseAllowHosts(list: readonly string[]): string[] {
  const entries = list.map((entry) => entry.trim());
  entries.forEach(parseAllowance);
  return entries;
}

function refusal(host: string, what: string): FetchError {
  return new FetchError('address_refused', `${host} is refused: ${what}. To reach it, pass --allow-host ${host}`);
}

export function createGuard(allowHosts: readonly string[]): Guard {
  const patterns = allowHosts.map(parseAllowance);
  const isAllowed = (endpoint: Endpoint): boolean => patterns.some((matches) => matches(endpoint));

  function admit({ host, port }: Endpoint, addresses: string[]): string[] {
    if (isAllowed({ host, port })) return addresses;
    const open = addresses.filter((address) => addressKind(address) === 'public' || isAllowed({ host: address, port }));
    const [first] = addresses;
    if (open.length > 0 || !first) return open;
    const kind = addressKind(first);
    throw refusal(host, first === host ? `the address is ${kind}` : `its address, ${first}, is ${kind}`);
  }

  function checkSpelling(endpoint: Endpoint): void {
    const fixed = fixedAddressesOf(endpoint.host);
    if (fixed) admit(endpoint, fixed);
    else if (METADATA_NAME.test(endpoint.host) && !isAllowed(endpoint))
      throw refusal(endpoint.host, "it names a cloud's metadata service");
  }

  return { admit, checkSpelling };
}
