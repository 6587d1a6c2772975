import type { PageResponse, Row } from '@jobfleet/core';
import { decodeHTML } from 'entities';
import * as z from 'zod';
import { isOk } from '../kit/reply.ts';
import { readRows } from '../kit/rows.ts';
import { oneOrMany, required, text } from '../kit/shape.ts';
import { container, readXml } from '../kit/xml.ts';

const Item = z.object({
  'g:id': required,
  title: required,
  link: text,
  'g:employer': text,
  'g:location': text,
  'g:job_function': text,
  'g:expiration_date': text,
  description: text,
});
const Feed = z.object({ rss: z.object({ channel: container({ item: oneOrMany(z.unknown()) }) }) });

function toRow(item: z.infer<typeof Item>): Row {
  const suffix = ` (${item['g:location']})`;
  const title = item.title.endsWith(suffix) ? item.title.slice(0, -suffix.length).trim() : item.title;
  // The HTML is escaped although it stands in CDATA, and some tenants only repeat the title there.
  const description = item.description && decodeHTML(item.description);
  return {
    title,
    externalId: item['g:id'],
    url: item.link,
    company: item['g:employer'],
    location: item['g:location'],
    department: item['g:job_function'],
    expiresAt: item['g:expiration_date'],
    description: description === title || description === item.title ? undefined : description,
  };
}

/** The jobs of a career site's RSS feed. None if the site has no feed, and serves an error or a page in its place. */
export function readFeed(response: PageResponse): Row[] {
  if (!isOk(response) || !response.text.slice(0, 1000).includes('<rss')) return [];
  return readRows(response, readXml(response, Feed).rss.channel.item, Item, toRow);
}
