import { UsageError } from '@jobfleet/core';
import pg from 'pg';
import { codeOf } from '../code-of.ts';
import { knownMigrations, lockMigrations, runMigration } from '../migrate.ts';
import { dropMigrated, listScaffolding, listTables, lockTables, qualified, type Table } from './catalogue.ts';
import { markerSchema, type Tally, TEXT_SETTINGS, totalOf } from './format.ts';
import { type Backup, damaged, parseLine } from './open-backup.ts';

/** The classes of Postgres's errors that blame the data: a value that is not of its type, or a broken constraint. */
const BAD_DATA = /^2[23]/;

async function requireEmpty(client: pg.ClientBase, tables: Table[]): Promise<void> {
  for (const { name } of tables) {
    if (!(await client.query(`select from ${qualified(name)} limit 1`)).rowCount) continue;
    throw new UsageError(
      `The store is not empty (it has ${name.replaceAll('_', ' ')}), and was left as it is. ` +
        'Restore into a new one: name a new folder in JOBFLEET_HOME, or a new database in JOBFLEET_DATABASE_URL.',
    );
  }
}

function insertInto(tables: Table[], { table, columns }: { table: string; columns: string[] }): string {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type) throw damaged(`there is no column ${table}.${column}`);
    return `(r ->> ${index})::${type}`;
  });
  return `insert into ${qualified(table)} (${columns.map(pg.escapeIdentifier)}) overriding system value
    select ${values} from jsonb_array_elements($1::jsonb) r`;
}

async function load(client: pg.ClientBase, lines: Backup['lines']): Promise<Tally> {
  const tables = await listTables(client);
  const tally: Tally = {};
  let into: { table: string; insert: string } | undefined;
  let trailer: { rows: number; sequences: Record<string, string> } | undefined;
  for await (const line of lines) {
    if (into && line.startsWith('[')) {
      tally[into.table] = (tally[into.table] ?? 0) + ((await client.query(into.insert, [line])).rowCount ?? 0);
      continue;
    }
    const marker = parseLine(markerSchema, line);
    if (!marker) throw damaged('a line cannot be read');
    if ('table' in marker) into = { table: marker.table, insert: insertInto(tables, marker) };
    else trailer = marker;
  }
  if (trailer?.rows !== totalOf(tally)) throw damaged('rows are missing');
  // Unlike setval, this is undone with the transaction.
  for (const [name, next] of Object.entries(trailer.sequences))
    await client.query(`alter sequence ${qualified(name)} restart with ${next}`);
  return tally;
}

async function restore(client: pg.ClientBase, { header, lines }: Backup): Promise<Tally> {
  await client.query(`begin; ${TEXT_SETTINGS}`);
  await lockMigrations(client);
  const tables = await listTables(client);
  // First without the lock, which would halt a busy store that was named by mistake.
  await requireEmpty(client, tables);
  await lockTables(client, tables, 'exclusive');
  await requireEmpty(client, tables);

  // An older release's rows go into the tables of their own time, and are migrated as they would have been in place.
  const later = knownMigrations().slice(header.migrations.length);
  if (later.length > 0) {
    await dropMigrated(client);
    for (const tag of header.migrations) await runMigration(client, tag);
  }
  const scaffolding = await listScaffolding(client);
  for (const { drop } of scaffolding) await client.query(drop);
  const tally = await load(client, lines);
  for (const { create } of scaffolding.reverse()) await client.query(create);
  for (const tag of later) await runMigration(client, tag);
  for (const { name } of await listTables(client)) await client.query(`analyze ${qualified(name)}`);
  await client.query('commit');
  return tally;
}

/** Fills an empty store from a backup, in one transaction: all of it arrives, or none. */
export async function restoreBackup(pool: pg.Pool, backup: Backup): Promise<Tally> {
  const client = await pool.connect();
  try {
    return await restore(client, backup);
  } catch (error) {
    throw BAD_DATA.test(codeOf(error) ?? '') ? damaged((error as Error).message.slice(0, 200)) : error;
  } finally {
    // Closing the connection undoes an unfinished transaction.
    client.release(true);
  }
}
