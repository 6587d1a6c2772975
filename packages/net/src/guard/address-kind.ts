import ipaddr from 'ipaddr.js';

/** Our words for ipaddr.js's ranges. Every other range but `unicast` is "reserved". */
const KINDS: Record<string, string> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  linkLocal: 'link-local',
  carrierGradeNat: 'carrier-grade NAT',
  multicast: 'multicast',
  unspecified: 'unspecified',
};

/** Azure's host agent is the one metadata service that has a public-looking address. */
const METADATA_ADDRESSES = new Set(['168.63.129.16']);

/** IPv6 ranges that carry an IPv4 address, with the byte at which it starts: mapped, translated, NAT64, 6to4. */
const IPV4_CARRIERS = [
  ['::ffff:0:0/96', 12],
  ['::ffff:0:0:0/96', 12],
  ['64:ff9b::/96', 12],
  ['2002::/16', 2],
] as const;

const GLOBAL_IPV6 = '2000::/3';

function isIn(address: ipaddr.IPv4 | ipaddr.IPv6, ipv6Range: string): boolean {
  return address.kind() === 'ipv6' && address.match(ipaddr.parseCIDR(ipv6Range));
}

function unwrap(address: ipaddr.IPv4 | ipaddr.IPv6): ipaddr.IPv4 | ipaddr.IPv6 {
  const start = IPV4_CARRIERS.find(([range]) => isIn(address, range))?.[1];
  return start ? ipaddr.fromByteArray(address.toByteArray().slice(start, start + 4)) : address;
}

/** `public`, or the word for why an IP address is not on the public internet. */
export function addressKind(text: string): string {
  const address = unwrap(ipaddr.parse(text));
  if (METADATA_ADDRESSES.has(address.toString())) return 'metadata';
  const range = address.range();
  if (range !== 'unicast') return KINDS[range] ?? 'reserved';
  return address.kind() === 'ipv4' || isIn(address, GLOBAL_IPV6) ? 'public' : 'reserved';
}
