import { readSettings, UsageError } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshHome } from '../../../test/services/fresh-home.ts';
import { freePort, freshFleet, startPostgres } from '../../../test/services/index.ts';
import { query } from './db.ts';
import { openStore } from './open-store.ts';
import { transaction } from './transaction.ts';

const fleetAt = (databaseUrl) => ({ ...readSettings({}), fleet: { databaseUrl, redisUrl: 'redis://unused' } });
const MODES = {
  embedded: async () => readSettings({ JOBFLEET_HOME: freshHome() }),
  fleet: async () => fleetAt((await freshFleet()).databaseUrl),
};

async function open(settings) {
  const store = await openStore(settings);
  onTestFinished(() => store.close());
  return store;
}

const raise = (code) => sql.raw(`do $$ begin raise exception 'conflict' using errcode = '${code}'; end $$`);

describe.each(Object.keys(MODES))('in %s mode', (mode) => {
  test('processes that start at once migrate one store, inside its own schema', async () => {
    const settings = await MODES[mode]();
    const stores = await Promise.all(Array.from({ length: 5 }, () => open(settings)));

    expect(new Set(stores.map((store) => store.id)).size).toBe(1);
    expect(new Set(stores.map((store) => store.clientId)).size).toBe(5);
    expect(stores[0].mode).toBe(mode);
    const schemas = sql`select distinct schemaname from pg_stat_user_tables`;
    expect(await query(stores[4].db, schemas)).toEqual([{ schemaname: 'jobfleet' }]);
  });

  test('a store from a newer release is refused untouched', async () => {
    const settings = await MODES[mode]();
    const { pool } = await open(settings);
    await pool.query("update jobfleet.migrations set tag = 'later ' || tag, release = '99.0.0'");
    const before = await pool.query('select * from jobfleet.migrations');

    await expect(openStore(settings)).rejects.toThrow(/newer jobfleet \(99\.0\.0\).*Upgrade jobfleet/);
    expect((await pool.query('select * from jobfleet.migrations')).rows).toEqual(before.rows);
  });

  test('int8 is a number in our queries and stays text for other users of pg', async () => {
    const { db, pool } = await open(await MODES[mode]());
    const statement = 'select 5000000000 as one, array[5000000000, null] as many';

    expect(await query(db, sql.raw(statement))).toEqual([{ one: 5e9, many: [5e9, null] }]);
    expect((await pool.query(statement)).rows).toEqual([{ one: '5000000000', many: ['5000000000', null] }]);
  });

  test('a transaction is retried after a conflict, a bounded number of times, and after nothing else', async () => {
    const { db } = await open(await MODES[mode]());
    await db.execute(sql`create table tries (n int)`);
    async function attemptsWith(codes) {
      let n = 0;
      const outcome = await transaction(db, async (tx) => {
        await tx.execute(sql`insert into tries values (${++n})`);
        if (codes[n - 1]) await tx.execute(raise(codes[n - 1]));
        return 'committed';
      }).catch((error) => error.cause.code);
      return [outcome, n];
    }

    expect(await attemptsWith(['40P01', '40001'])).toEqual(['committed', 3]);
    expect(await attemptsWith(Array(20).fill('40P01'))).toEqual(['40P01', 6]);
    expect(await attemptsWith(['23505'])).toEqual(['23505', 1]);
    expect(await query(db, sql`select n from tries`)).toEqual([{ n: 3 }]);
  });
});

describe('a fleet', () => {
  test('has an id that no other database has', async () => {
    const [one, other] = await Promise.all([MODES.fleet().then(open), MODES.fleet().then(open)]);
    expect(one.id).not.toBe(other.id);
  });

  test('opens with a user who owns a ready-made schema and nothing more', async () => {
    const url = new URL((await freshFleet()).databaseUrl);
    const role = `owner_${process.pid}_${Date.now()}`;
    const admin = new pg.Client(url.href);
    await admin.connect();
    await admin.query(`create role ${role} login; create schema jobfleet authorization ${role}`);
    await admin.end();
    url.username = role;

    const { db } = await open(fleetAt(url.href));
    expect(await query(db, sql`select count(*) from jobfleet.pages`)).toEqual([{ count: 0 }]);
  });

  test.each([
    ['nothing listens', async () => `postgres://me:s3cret@127.0.0.1:${await freePort()}/jobs`, /is running/],
    ['the URL is malformed', async () => 'postgres://me:s3cret@127.0.0.1:port/jobs', /must look like/],
    ['the URL is for something else', async () => 'redis://:s3cret@127.0.0.1', /must look like/],
    ['the database is missing', async () => new URL('/gone', (await freshFleet()).databaseUrl).href, /Create that/],
  ])('names the setting and hides the password when %s', async (_, url, advice) => {
    const error = await openStore(fleetAt(await url())).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(advice);
    expect(error.message).toContain('JOBFLEET_DATABASE_URL');
    expect(JSON.stringify([error, error.stack])).not.toContain('s3cret');
  });

  test('survives a restart of Postgres in the middle of a transaction', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { db, pool } = await open(fleetAt(postgres.url));
    await Promise.all([db.execute(sql`select`), db.execute(sql`select`)]);

    await expect(transaction(db, () => postgres.restart())).rejects.toThrow();

    expect(await transaction(db, (tx) => query(tx, sql`select 1 as one`))).toEqual([{ one: 1 }]);
    expect(pool.idleCount).toBe(pool.totalCount);
  });
});
