import type { PageRequest, PageResponse } from '@jobfleet/core';
import { StatusError } from '../fetch-error.ts';
import { parseWebUrl } from '../guard/guard.ts';

/** RFC 9309 asks for at least 500 KiB to be read. */
const MAX_ROBOTS_LENGTH = 512 * 1024;

export function robotsRequest(url: string): PageRequest {
  return { url: `${parseWebUrl(url).origin}/robots.txt`, headers: { accept: 'text/plain,*/*;q=0.8' } };
}

/** The rules in a reply, ready to be stored. A missing file has none; a server in trouble may have some, so it throws. */
export function robotsTextOf({ url, status, headers, text }: PageResponse): string {
  if (status >= 500 || status === 429) {
    const message = `${new URL(url).host} answered ${status} for robots.txt, and is not read until its rules are known.`;
    throw new StatusError(message, { status, headers });
  }
  if (status >= 300) return '';
  // Half a rule is a different rule, so a long file is cut at the end of a line.
  const end = text.length > MAX_ROBOTS_LENGTH ? text.lastIndexOf('\n', MAX_ROBOTS_LENGTH) + 1 : text.length;
  return text.slice(0, end).replaceAll('\0', '');
}
