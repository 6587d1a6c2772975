import { boardFromUrl } from '@jobfleet/ats';
import { UsageError } from '@jobfleet/core';
import { canonicalSourceUrl } from '@jobfleet/normalize';
import type { NewSource } from '@jobfleet/store/sources/ensure-sources';

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST_FIRST = /^(?:localhost|[^\s/:@]+\.[^\s/:@.]+|\[[\da-f:]+\])(?::\d+)?(?:[/?#]|$)/i;
const LOCAL_HOST = /^(?:localhost|[\d.]+|\[[\da-f:]+\])(?:[:/?#]|$)/i;

/** The web address that a target stands for, or null if it is not written as one. */
export function addressOf(target: string): string | null {
  const text = target.trim();
  if (!SCHEME.test(text) && !HOST_FIRST.test(text)) return null;
  const full = SCHEME.test(text) ? text : `${LOCAL_HOST.test(text) ? 'http' : 'https'}://${text}`;
  if (!URL.canParse(full)) throw new UsageError(`"${target}" is not a valid URL.`);
  const url = new URL(full);
  if (!/^https?:$/.test(url.protocol)) throw new UsageError(`"${target}" is not an http or https URL.`);
  if (url.username || url.password)
    throw new UsageError(`The URL for ${url.host} holds a password, which would be stored. Leave it out.`);
  return url.href;
}

/** The source that an address belongs to. Two spellings of one board or page give the same name. */
export function sourceAt(url: string): NewSource {
  const board = boardFromUrl(url);
  return board
    ? { name: board.name, kind: 'ats', url: board.url, board }
    : { name: canonicalSourceUrl(url).replace(SCHEME, ''), kind: 'site', url };
}

export function requireAddress(target: string): string {
  const url = addressOf(target);
  if (!url) throw new UsageError(`"${target}" is not a URL or a domain.`);
  return url;
}
