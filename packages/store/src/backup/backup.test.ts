import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readSettings } from '@jobfleet/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freshHome } from '../../../../test/services/fresh-home.ts';
import { freshFleet } from '../../../../test/services/index.ts';
import { openStore } from '../open-store.ts';
import { openBackup } from './open-backup.ts';
import { restoreBackup } from './restore-backup.ts';
import { writeBackup } from './write-backup.ts';

/** The migrations of a release that is yet to come, by their tags. */
const future = vi.hoisted(() => new Map<string, string>());
vi.mock('../migrate.ts', async (original) => {
  const real = await original();
  return {
    ...real,
    knownMigrations: () => [...real.knownMigrations(), ...future.keys()],
    runMigration: (client, tag) => (future.has(tag) ? client.query(future.get(tag)) : real.runMigration(client, tag)),
  };
});

const ADD_SOURCES = `insert into jobfleet.sources (name, kind, url)
  select md5(random()::text), 'site', 'https://example.test/' || n from generate_series(1, $1::int) n returning id::int`;
const ODD_TABLE = `create table jobfleet."Odd one" (id int generated always as identity primary key,
  parent int references jobfleet."Odd one", words text, list text[], document jsonb, verbatim json, bytes bytea,
  big int8, fraction float8, at timestamptz, twice int generated always as (id * 2) stored)`;
const ODD_ROWS = String.raw`insert into jobfleet."Odd one" (parent, words, list, document, verbatim, bytes, big, fraction, at)
  values (2, E'a\n"b"\\ \u2028 東京 🙂', '{"a,b",NULL,"NULL",""}', 'null', '{"b": 1,  "a":"\u0000"}', '\x00ff',
    9223372036854775807, 0.1::float8 + 0.2, '2026-03-04 05:06:07.123456+02'),
  (null, '', '{}', null, null, null, null, 'NaN', 'infinity'),
  (1, repeat('x', 5000000), null, '[1.10]', null, null, null, null, null)`;

async function useStore(mode = 'fleet') {
  const fleet = mode === 'fleet' ? await freshFleet() : null;
  const store = await openStore({ ...readSettings({ JOBFLEET_HOME: freshHome() }), fleet });
  onTestFinished(store.close);
  const ask = async (statement, values?) => (await store.pool.query(statement, values)).rows;
  return {
    pool: store.pool,
    ask,
    async backUp() {
      let file: Buffer;
      await writeBackup(store.pool, async (chunks) => {
        file = await buffer(chunks);
      });
      return file;
    },
    restore: async (file) => restoreBackup(store.pool, await openBackup(Readable.from([file]))),
    structure: () =>
      ask(`select indexdef from pg_indexes where schemaname = 'jobfleet' union all
        select conname from pg_constraint where connamespace = 'jobfleet'::regnamespace order by 1`),
  };
}

const edited = (file, edit) => gzipSync(edit(gunzipSync(file).toString()));

test('a table that no code names, its values and the sequences go from fleet to embedded and back', async () => {
  const [first, second, third] = await Promise.all([useStore(), useStore('embedded'), useStore()]);
  for (const { ask } of [first, second, third]) await ask(ODD_TABLE);
  await first.ask(ODD_ROWS);
  await first.ask(ADD_SOURCES, [5000]);
  await first.ask('delete from jobfleet.sources where id > 4990');

  expect(await second.restore(await first.backUp())).toEqual({ 'Odd one': 3, sources: 4990 });
  await third.restore(await second.backUp());

  for (const table of ['"Odd one"', 'sources']) {
    const digests = `select md5(t::text) from jobfleet.${table} t order by id`;
    expect(await third.ask(digests)).toEqual(await first.ask(digests));
  }
  expect(await third.structure()).toEqual(await first.structure());
  expect(await third.ask(ADD_SOURCES, [1])).toEqual([{ id: 5001 }]);
});

test('a backup is of one moment, whatever is written while it is made', async () => {
  const [from, to] = await Promise.all([useStore(), useStore()]);
  await from.ask(ADD_SOURCES, [1]);
  // Far more than the stream holds, in the first table, so that the others are read after the write.
  const bulk = 'create table jobfleet.a (words text)';
  await Promise.all([from.ask(bulk), to.ask(bulk)]);
  await from.ask('insert into jobfleet.a select md5(n::text) from generate_series(1, 200000) n');
  const parts = [];
  await writeBackup(from.pool, async (chunks) => {
    for await (const chunk of chunks) if (parts.push(chunk) === 1) await from.ask(ADD_SOURCES, [1]);
  });
  expect(await to.restore(Buffer.concat(parts))).toEqual({ a: 200000, sources: 1 });
});

test.each(['fleet', 'embedded'])("a later release migrates an earlier one's backup, %s", async (mode) => {
  const [from, to] = await Promise.all([useStore(), useStore(mode)]);
  await from.ask(ADD_SOURCES, [2]);
  const file = await from.backUp();
  const migration = `alter table jobfleet.sources rename url to address;
    update jobfleet.sources set address = upper(address); create table jobfleet.later (id serial)`;
  future.set('9999_later', migration);
  onTestFinished(() => future.clear());
  await to.ask(migration);
  const made = await to.ask('select * from jobfleet.migrations');

  await to.restore(file);

  expect(await to.ask('select address from jobfleet.sources where id = 2')).toEqual([
    { address: 'HTTPS://EXAMPLE.TEST/2' },
  ]);
  expect(await to.ask('select from jobfleet.later, jobfleet.v_jobs')).toEqual([]);
  expect(await to.ask('select * from jobfleet.migrations')).toEqual(made);
});

describe('a restore is refused, with nothing changed,', () => {
  test('from a file that is damaged, foreign or newer', async () => {
    const [from, to] = await Promise.all([useStore(), useStore()]);
    await from.ask(ADD_SOURCES, [20000]);
    const file = await from.backUp();
    const structure = await to.structure();
    const flipped = Buffer.from(file);
    flipped[file.length >> 1] ^= 1;
    const refusals = [
      [file.subarray(0, -1), 'cut short'],
      [file.subarray(0, file.length >> 1), 'cut short'],
      [flipped, 'damaged'],
      [edited(file, (text) => text.slice(0, text.lastIndexOf('{"rows"'))), 'rows are missing'],
      [edited(file, (text) => text.replace(/\n\[\[[^\n]*/, '')), 'rows are missing'],
      [edited(file, (text) => text.replace('"table":"sources"', '"table":"migrations"')), 'no column'],
      [edited(file, (text) => text.replace('"version":1', '"version":2')), 'newer jobfleet'],
      [edited(file, (text) => text.replace('"]}', '","9999_later"]}')), 'newer jobfleet'],
      [Buffer.alloc(0), 'no jobfleet backup'],
      [Buffer.from('title,company\n'), 'no jobfleet backup'],
      [gzipSync('{"title":"Cook"}\n'), 'no jobfleet backup'],
      [gzipSync(Buffer.alloc(2 ** 24)), 'no jobfleet backup'],
    ];
    for (const [bad, words] of refusals)
      await expect(to.restore(bad)).rejects.toMatchObject({
        name: 'UsageError',
        message: expect.stringContaining(words),
      });
    expect(await to.structure()).toEqual(structure);
    expect(await to.ask(ADD_SOURCES, [1])).toEqual([{ id: 1 }]);
  });

  test('into a store that holds anything', async () => {
    const store = await useStore();
    const file = await store.backUp();
    await store.ask(ADD_SOURCES, [1]);
    await expect(store.restore(file)).rejects.toThrow('not empty (it has sources)');
    expect(await store.ask('select from jobfleet.sources')).toHaveLength(1);
  });
});
