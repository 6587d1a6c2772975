import { isTracking, keptPairs } from './parameters.ts';

/** Null unless the text is an absolute http or https address. */
export function parseWebUrl(text: string): URL | null {
  const url = URL.parse(text);
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : null;
}

/** A web address without its tracking parameters; null for anything else. */
export function cleanWebUrl(text: string | undefined): string | null {
  const url = text ? parseWebUrl(text) : null;
  if (url?.search) url.search = keptPairs(url.search, isTracking).join('&');
  return url?.href ?? null;
}

/** Drops known tracking parameters and nothing else. Text that is no web address comes back as it was. */
export function cleanUrl(url: string): string {
  return cleanWebUrl(url) ?? url;
}
