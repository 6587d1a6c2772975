import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '@jobfleet/core';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freshHome } from '../../../../test/services/fresh-home.ts';
import { openStore } from '../open-store.ts';

/** Opens a store with a table `counter`, and returns a function that makes a connection to it. */
async function connector() {
  const store = await openStore(readSettings({ JOBFLEET_HOME: freshHome() }));
  onTestFinished(() => store.close());
  await store.pool.query('create table counter as select 0 as n');
  return async (config = {}) => {
    // The pool starts the store process again if it has gone.
    await store.pool.query('select');
    const client = new pg.Client({ ...store.pool.options, ...config }).on('error', () => {});
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  };
}

const first = async (client, statement, values) => Object.values((await client.query(statement, values)).rows[0])[0];

test('transactions never interleave, and the error of one client is its own', async () => {
  const connect = await connector();
  const clients = await Promise.all(Array.from({ length: 6 }, () => connect()));
  async function count(client) {
    for (let round = 0; round < 20; round++) {
      await client.query('begin');
      const n = await first(client, 'table counter');
      await client.query('update counter set n = $1', [n + 1]);
      if (round % 2) await expect(client.query('select 1 / $1', [0])).rejects.toThrow('division by zero');
      await client.query('commit');
      await expect(client.query('nonsense $1', [1])).rejects.toThrow('syntax error');
    }
  }
  await Promise.all(clients.map(count));

  expect(await first(clients[0], 'table counter')).toBe(60);
});

test('a client that vanishes or stalls inside a transaction loses it, and one that is busy does not', async () => {
  const connect = await connector();
  const [vanishing, busy, waiting] = [await connect(), await connect(), await connect()];
  const stalling = await connect({ idle_in_transaction_session_timeout: 300 });

  await vanishing.query('begin; update counter set n = n + 100');
  vanishing.connection.stream.destroy();
  await stalling.query('begin; update counter set n = n + 10');
  const [error] = await once(stalling, 'error');
  await busy.query('begin; update counter set n = n + 1');
  const seen = first(waiting, 'table counter');
  await sleep(2000);
  await busy.query('commit');

  expect(error.message).toContain('stalled inside a transaction');
  expect(await seen).toBe(1);
});

test('named statements and settings belong to their connection', async () => {
  const connect = await connector();
  const [one, other] = [await connect(), await connect({ options: '-c synchronous_commit=off' })];

  for (let round = 0; round < 2; round++) {
    expect(await first(one, { name: 'same', text: 'select $1::int + 1' }, [1])).toBe(2);
    expect(await first(other, { name: 'same', text: 'select $1::int + 2' }, [1])).toBe(3);
    expect(await first(other, 'show synchronous_commit')).toBe('off');
    expect(await first(one, 'show synchronous_commit')).toBe('on');
  }
  const third = await connect();
  await one.query('set synchronous_commit = off');
  expect(await first(third, 'show synchronous_commit')).toBe('on');

  await other.end();
  await expect.poll(() => first(one, 'select count(*)::int from pg_prepared_statements'), { timeout: 60_000 }).toBe(1);
});

test('a notification reaches the connections that listen to its channel', async () => {
  const connect = await connector();
  const heard = [];
  const clients = [];
  for (const channel of ['news', 'news', 'news', 'other']) {
    const at = clients.push(await connect()) - 1;
    await clients[at].on('notification', ({ payload }) => heard.push([at, payload])).query(`listen ${channel}`);
  }
  await clients[1].query('unlisten news');

  await clients[3].query("notify news, 'hello'");
  await Promise.all(clients.map((client) => client.query('select')));

  expect(heard.sort()).toEqual([
    [0, 'hello'],
    [2, 'hello'],
  ]);
});

test('values of many megabytes pass both ways', async () => {
  const client = await (await connector())();
  const text = 'żółw '.repeat(2_000_000);
  expect((await first(client, 'select $1::text', [text])) === text).toBe(true);
});

test('changed tables are vacuumed and analysed, and a long log is checkpointed', async () => {
  const client = await (await connector())();
  const checkpoint = () => first(client, 'select redo_lsn from pg_control_checkpoint()');
  const before = await checkpoint();

  await client.query('insert into counter select generate_series(1, 5000); delete from counter where n > 2999');
  await client.query(
    "select pg_logical_emit_message(true, 'filler', repeat('x', 1000000)) from generate_series(1, 101)",
  );

  await expect.poll(checkpoint, { timeout: 60_000 }).not.toBe(before);
  const { rows } = await client.query(
    "select n_dead_tup::int, analyze_count > 0 as analysed from pg_stat_user_tables where relname = 'counter'",
  );
  expect(rows).toEqual([{ n_dead_tup: 0, analysed: true }]);
});

test('JSON nested deeper than a JavaScript program can write it is stored', async () => {
  const client = await (await connector())();
  const nested = '['.repeat(12_000) + ']'.repeat(12_000);
  expect(await first(client, 'select length($1::json::text)', [nested])).toBe(24_000);
});

test('after a crash of Postgres the client is told why, and a new process has the data', async () => {
  const connect = await connector();
  const client = await connect();
  await client.query('update counter set n = 7');
  const ended = new Promise((resolve) => client.once('end', resolve));

  // This parser recurses without using the stack that Postgres watches.
  await expect(client.query("select repeat('[', 1000000)::json")).rejects.toThrow('the store process crashed');
  await ended;

  expect(await first(await vi.waitFor(connect, 60_000), 'table counter')).toBe(7);
});
