import type { Row } from '@jobfleet/core';
import type { Element } from 'domhandler';
import { linkShape } from '../identity/url-parts.ts';
import { absoluteUrl, type Page } from '../page.ts';

/** How many of the links outside the rows lead where rows lead, and to no job that was read. */
export function countUnread(rows: Row[], links: readonly Element[], page: Page): number {
  const model = URL.parse(rows[0]?.url ?? '');
  const shape = model && linkShape(model);
  const directory = shape?.match(/\/[a-z][\w.-]+/i)?.[0];
  if (!directory) return 0;
  const unread = new Set<string>();
  for (const { attribs } of links) {
    const url = attribs.href?.includes(directory) ? absoluteUrl(attribs.href, page.base) : undefined;
    if (url && linkShape(new URL(url)) === shape) unread.add(url);
  }
  for (const { url = '' } of rows) unread.delete(url);
  return unread.size;
}
