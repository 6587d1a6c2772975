import { best } from '../../statistics.ts';
import { type KeyReader, means } from '../concepts.ts';
import type { Concept } from '../key-words.ts';
import { joinPath } from '../path.ts';
import type { DataRule } from '../rule.ts';
import { type Column, columnsOf } from './columns.ts';
import { isLink } from './roles.ts';
import type { Shape } from './shapes.ts';

const LEVELS_UP = 3;
const NOT_OF_JOBS: Concept[] = ['chrome', 'foreign', 'aside', 'company', 'place', 'department', 'category', 'period'];
const COUNTS_PAGES = /page(?:s|_?count|_?size)|totalpage|total_page/i;

/** The values that stand beside a list, nearest first. */
function neighboursOf(shape: Shape, read: KeyReader): Column[] {
  const columns: Column[] = [];
  for (let at = shape.parent, level = 0; at && level < LEVELS_UP; at = at.parent, level++) {
    const { path, records } = at;
    if (records.length > 1 && at.isList && path) continue;
    const own = records.slice(0, 20).flatMap((record) => columnsOf([record], read, 3));
    columns.push(...own.map((column) => ({ ...column, path: joinPath(path, column.path) })));
  }
  return columns;
}

function totalScore({ meaning, path, many, texts: [text = ''] }: Column, rows: number): number {
  const key = path.split('.').at(-1) ?? '';
  if (
    many ||
    !/^\d{1,8}$/.test(text) ||
    Number(text) < rows ||
    COUNTS_PAGES.test(key) ||
    means(meaning, ...NOT_OF_JOBS)
  )
    return 0;
  if (means(meaning, 'total') || /^num_?(?:results|jobs|hits)$/i.test(key)) return 2;
  // A bare count that equals the rows at hand is as likely the size of this page.
  return means(meaning, 'count') && !/size|length|max/i.test(key) && Number(text) > rows ? 1 : 0;
}

export function pagingPaths(shape: Shape, rows: number, read: KeyReader): Pick<DataRule, 'total' | 'next'> {
  const columns = neighboursOf(shape, read);
  const total = best(columns, (column) => totalScore(column, rows));
  const next = columns.find(
    ({ meaning, texts }) => means(meaning, 'next') && !means(meaning, ...NOT_OF_JOBS) && texts.some(isLink),
  );
  return { ...(total && totalScore(total, rows) > 0 && { total: total.path }), ...(next && { next: next.path }) };
}
