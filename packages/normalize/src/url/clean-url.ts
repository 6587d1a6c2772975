import { isTracking, keptPairs } from './parameters.ts';

/** Null unless the text is an absolute http or https address. */
export function parseWebUrl(text: string): URL | null {
  const url = URL.parse(text);
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : null;
}

/** A web address without its tracking parameters; null for anything else. */
export function cleanWebUrl(text: string | undefined): string | null {
  const url = text ? parseWebUrl(text) : null;
  if (!url) return null;
  const query = keptPairs(url.search, isTracking).join('&');
  // Setting it parses the whole address again.
  if (query !== url.search.slice(1)) url.search = query;
  return url.href;
}

/** Drops known tracking parameters and nothing else. Text that is no web address comes back as it was. */
export function cleanUrl(url: string): string {
  return cleanWebUrl(url) ?? url;
}
