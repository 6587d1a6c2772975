import { text } from 'node:stream/consumers';
import { readSettings } from '@jobfleet/core';
import { openStore } from '@jobfleet/store';
import { runSql, type SqlResult } from '@jobfleet/store/query/run-sql';
import { type ListingFlags, TABLE_ROWS } from '../options.ts';
import type { Cell, Column } from '../output/index.ts';
import { printListing } from '../print-listing.ts';

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON();
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

export async function printSql(given: string, flags: ListingFlags & { timeout?: number }): Promise<void> {
  const statement = given === '-' ? await text(process.stdin) : given;
  const limit = flags.limit ?? (flags.format === 'table' ? TABLE_ROWS + 1 : undefined);
  const store = await openStore(readSettings());
  const result = await runSql(store, statement, { limit, timeoutMs: flags.timeout }).finally(() => store.close());
  const columns = result.columns.map(
    (name): Column<SqlResult['rows'][number]> => ({ name, value: (row) => cellOf(row[name]) }),
  );
  await printListing(() => result.rows, { table: columns, flat: columns, empty: 'No rows.' }, flags);
}
