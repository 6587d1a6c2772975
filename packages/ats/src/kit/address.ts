import type { Address, Board } from '../provider.ts';

/** Labels that vendors keep for their own sites and files. */
const VENDOR_LABELS = new Set(
  `account accounts api app apply assets attachments blog careers cdn community dashboard developer developers docs
   email gallery go help images info jobs learn login mail marketplace media partners resources scripts staticfe static
   status support trust tt www`.split(/\s+/),
);

const SLUG = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}$/u;
const LOCALE = /^[a-z]{2}-[a-z]{2}$/i;

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function parseAddress(text: string): Address | null {
  const url = URL.parse(text);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return null;
  const path = url.pathname.split('/').filter(Boolean).map(decodeSegment);
  return { origin: url.origin, host: url.hostname, path, query: url.searchParams };
}

/** Whether a name is safe inside a URL's path, and is neither a placeholder nor one of the `reserved` words. */
export function isSlug(text: string | null | undefined, ...reserved: string[]): text is string {
  return typeof text === 'string' && SLUG.test(text) && !reserved.includes(text.toLowerCase());
}

/** `acme` for `acme.{domain}`, unless the host is one of the vendor's own. */
export function tenantOf(host: string, domain: string): string | undefined {
  const label = host.endsWith(`.${domain}`) ? host.slice(0, -domain.length - 1) : '';
  return /^[a-z\d][\w-]*$/.test(label) && !VENDOR_LABELS.has(label) ? label : undefined;
}

/** The segment that follows `word` in a path. */
export function segmentAfter(path: string[], word: string): string | undefined {
  const at = path.findIndex((segment) => segment.toLowerCase() === word);
  return at < 0 ? undefined : path[at + 1];
}

/** Parts a leading `en-US` from the rest of a path. */
export function splitLocale(path: string[]): { locale?: string; rest: string[] } {
  return LOCALE.test(path[0] ?? '') ? { locale: path[0], rest: path.slice(1) } : { rest: path };
}

/** `key` tells the board from the provider's others; its letter case does not count. */
export function makeBoard<Params extends Record<string, string>>(
  provider: string,
  key: string,
  url: string,
  params: Params,
): Board<Params> {
  return { provider, name: `${provider}:${key.toLowerCase()}`, url, params };
}
