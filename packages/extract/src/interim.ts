// Declares what the pipeline calls, and reads only simple lists of numbered job links, until the synthesiser is in.
import type { Detail, PageResponse, Reading, Row } from '@jobfleet/core';
import { z } from 'zod';
import type { Page } from './page.ts';

export const extractorSchema = z.object({ rows: z.string() });
export type Extractor = z.infer<typeof extractorSchema>;
export type Replay = Reading & { cut: boolean; paged: boolean; shape: object };
export type Fault = { rule: string; message: string; samples: Row[] };
export type Synthesis =
  | { kind: 'listing'; extractor: Extractor }
  | { kind: 'detail'; row: Row }
  | { kind: 'empty' | 'challenge' | 'none'; reason: string };

const ROW = /href="(\/jobs\/(\d{4,})[^"]*)">(?:<h2[^>]*>)?([^<]*)[\s\S]*?>([^<>,]+, [^<>]+)</g;
const PAGE_LINK = /href="(\/jobs(?:\?page=|\/page\/|\?offset=)\d+)"/g;

export const urlPattern = (url: string) => ({ site: new URL(url).host, pattern: new URL(url).pathname });
export const detectWall = (page: Page) => (page.text.includes('cf-turnstile') ? 'a CAPTCHA' : null);
export const checkPage = (_e: Extractor, _r: Replay, _h: { shape?: object; usualRows?: number }): Fault | null => null;
export const agreement = (_rows: Row[], _known: Row[]) => ({ agrees: true, reason: '' });
export const readDetail = (page: Page, _hint: { title?: string }): { row: Detail } | null => ({
  row: { description: page.text.slice(page.text.indexOf('<h1')) },
});

export function synthesise(page: Page, _hints?: { known?: Row[] }): Synthesis {
  return page.text.match(ROW) ? { kind: 'listing', extractor: { rows: 'a' } } : { kind: 'none', reason: 'No rows.' };
}

export function replay(_extractor: Extractor, { url, text }: PageResponse, _options?: { maxRows?: number }): Replay {
  const rows = [...text.matchAll(ROW)].map(([, path = '', externalId, title = '', location]) => {
    return { url: new URL(path, url).href, externalId, title: title.replace('&amp;', '&'), location };
  });
  const position = (link: string) => Number(/(?:page[=/]|offset=)(\d+)/.exec(link)?.[1] ?? 1);
  const later = [...text.matchAll(PAGE_LINK)]
    .map(([, link = '']) => link)
    .filter((link) => position(link) > position(url));
  const next = later
    .sort((a, b) => position(a) - position(b))
    .slice(0, 1)
    .map((link) => ({ url: new URL(link, url).href }));
  return { rows, next, end: next.length === 0, cut: false, paged: false, shape: {} };
}
