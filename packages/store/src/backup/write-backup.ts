import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { VERSION } from '@jobfleet/core';
import pg from 'pg';
import { listTables, lockTables, qualified, readSequences, type Table } from './catalogue.ts';
import { FORMAT, FORMAT_VERSION, type Header, type Marker, type Tally, TEXT_SETTINGS, totalOf } from './format.ts';

const LINE_CHARACTERS = 2 ** 21;
const MOST_ROWS_A_FETCH = 2000;
/** Nothing else can use an embedded store during a backup, so speed counts for more than size. */
const GZIP = { level: 3, chunkSize: 2 ** 18 };

const line = (value: Header | Marker): string => `${JSON.stringify(value)}\n`;

/** Each row as JSON. A row may be ten bytes or a whole page, so each fetch is sized by the one before. */
async function* rowsOf(client: pg.ClientBase, { name, columns }: Table): AsyncIterable<string[]> {
  const values = columns.map((column) => `${pg.escapeIdentifier(column.name)}::text`);
  await client.query(
    `declare dump no scroll cursor for select to_json(array[${values}])::text from ${qualified(name)}`,
  );
  for (let wanted = 4; ; ) {
    const rows = (await client.query<[string]>({ text: `fetch ${wanted} from dump`, rowMode: 'array' })).rows.flat();
    if (rows.length === 0) break;
    yield rows;
    const fitting = Math.ceil((LINE_CHARACTERS * rows.length) / rows.reduce((sum, row) => sum + row.length, 0));
    wanted = Math.min(fitting, wanted * 4, MOST_ROWS_A_FETCH);
  }
  await client.query('close dump');
}

/** A restore sends a line as one parameter, so large rows after small ones must not make a huge line. */
function* linesOf(rows: string[]): Iterable<string> {
  let text = '';
  for (const [index, row] of rows.entries()) {
    text += `${text ? ',' : '['}${row}`;
    if (text.length < LINE_CHARACTERS && index < rows.length - 1) continue;
    yield `${text}]\n`;
    text = '';
  }
}

async function* dump(client: pg.ClientBase, tally: Tally): AsyncIterable<string> {
  await client.query(`begin isolation level repeatable read read only; ${TEXT_SETTINGS}`);
  const tables = await listTables(client);
  await lockTables(client, tables, 'share');
  const applied = await client.query<{ tag: string }>('select tag from jobfleet.migrations order by tag');
  const migrations = applied.rows.map(({ tag }) => tag);
  yield line({ format: FORMAT, version: FORMAT_VERSION, release: VERSION, createdAt: new Date().toJSON(), migrations });
  for (const table of tables) {
    yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
    let count = 0;
    for await (const rows of rowsOf(client, table)) {
      count += rows.length;
      yield* linesOf(rows);
    }
    tally[table.name] = count;
  }
  // Sequences are outside the snapshot. Read last, they are ahead of every id in it.
  const sequences = await readSequences(client);
  await client.query('commit');
  yield line({ rows: totalOf(tally), sequences });
}

/** Streams one snapshot of the whole store to `write`. Harvests may run meanwhile. */
export async function writeBackup(
  pool: pg.Pool,
  write: (chunks: AsyncIterable<Buffer>) => Promise<void>,
): Promise<Tally> {
  const client = await pool.connect();
  const tally: Tally = {};
  await pipeline(dump(client, tally), createGzip(GZIP), write).finally(() => client.release(true));
  return tally;
}
