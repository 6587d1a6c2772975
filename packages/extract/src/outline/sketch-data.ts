import { keyReader } from '../data/concepts.ts';
import { type Shape, shapesOf } from '../data/learn/shapes.ts';
import { freeFormSources } from '../data/sources/index.ts';
import { isContainer } from '../data/value.ts';
import type { Page } from '../page.ts';
import { clip, fit, type Redact } from './budget.ts';

const MOST = { lists: 12, examples: 2, values: 30, depth: 3, textLength: 80, keyLength: 60 };

/** A record's first values, by their paths. */
function valuesOf(record: object, redact: Redact): Record<string, unknown> {
  const values: [string, unknown][] = [];
  const queue = [{ path: '', held: record, depth: 1 }];
  for (const { path, held, depth } of queue) {
    const most = Array.isArray(held) && depth > 1 ? MOST.examples : MOST.values;
    for (const [key, value] of Object.entries(held).slice(0, most)) {
      const at = path + clip(key, MOST.keyLength, redact);
      if (typeof value === 'string') values.push([at, clip(value, MOST.textLength, redact)]);
      else if (!isContainer(value)) values.push([at, value]);
      else if (depth < MOST.depth) queue.push({ path: `${at}.`, held: value, depth: depth + 1 });
    }
    if (values.length >= MOST.values) break;
  }
  return Object.fromEntries(values.slice(0, MOST.values));
}

/** Lists of records with several phrases are likelier to be jobs than lists of codes are. */
function promiseOf({ records }: Shape): number {
  const phrases = Object.values(records[0] ?? {}).filter((value) => typeof value === 'string' && value.includes(' '));
  return Math.min(phrases.length, 4) * Math.log(1 + Math.min(records.length, 20));
}

/** The lists of records in a page's data, one a line with its address and examples, within `tokens`. */
export function sketchData(page: Page, tokens: number, redact: Redact): string {
  const read = keyReader();
  const lists = freeFormSources(page)
    .flatMap(({ origin, roots }) =>
      shapesOf(roots, origin.name ?? '', read)
        .filter(({ isList }) => isList)
        .map((shape) => ({ origin, shape, promise: promiseOf(shape) })),
    )
    .filter(({ promise }) => promise > 0)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST.lists);
  const lines = lists.flatMap(({ origin, shape: { path, records } }) => [
    { ...origin, rows: path, count: records.length },
    ...records.slice(0, MOST.examples).map((record) => valuesOf(record, redact)),
  ]);
  return fit(
    lines.map((line) => `${JSON.stringify(line).replaceAll('<', '\\u003c')}\n`),
    tokens,
  ).text;
}
