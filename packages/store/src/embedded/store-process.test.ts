import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '@jobfleet/core';
import { expect, onTestFinished, test } from 'vitest';
import { freshHome, storePid } from '../../../../test/services/fresh-home.ts';
import { openStore } from '../open-store.ts';

const PATIENT = { timeout: 60_000, interval: 100 };
const openAt = (home, options) => openStore(readSettings({ JOBFLEET_HOME: home }), options);

async function open(home) {
  const store = await openAt(home);
  onTestFinished(() => store.close());
  return store;
}

/** An ended process that nobody has reaped still has its id, but no longer a working directory. */
function isRunning(pid) {
  try {
    return process.platform === 'linux' ? Boolean(statSync(`/proc/${pid}/cwd`)) : process.kill(pid, 0);
  } catch {
    return false;
  }
}

const untilGone = (pid) => expect.poll(() => isRunning(pid), PATIENT).toBe(false);
const rowsOf = async ({ pool }, statement) => (await pool.query(statement)).rows;

/** A command in a process group of its own, which opens the store, runs the statement and waits. */
async function startCommand(home, statement) {
  const script = `
    const { openStore } = await import(${JSON.stringify(new URL('../open-store.ts', import.meta.url))});
    const { pool } = await openStore({ home: process.argv[1], fleet: null }, { clientId: 'command' });
    await pool.query(process.argv[2]);
    console.log('ready');`;
  const command = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, home, statement], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void command.kill('SIGKILL'));
  await once(command.stdout, 'data');
  return command;
}

const LEASE = (id, worker) => `
  insert into jobfleet.pages (id, run_id, kind, lane, gate, priority, turn, request, request_key, context, state, worker)
  values (${id}, 1, 'list', 'http', 'g', 1, 1, '{}', '${id}', '{}', 'leased', '${worker}');`;

test('it leaves after its last client, and the next one finds the data, even in a very long path', async () => {
  const home = freshHome('a long näme '.repeat(12));
  const first = await openAt(home);
  const pid = storePid(home);
  await first.pool.query('create table kept as select 1 as n');
  await first.close();
  await untilGone(pid);

  expect(await rowsOf(await open(home), 'table kept')).toEqual([{ n: 1 }]);
  expect(readFileSync(join(home, 'store.log'), 'utf8')).toBe('');
});

test('only this user can reach the socket or the data, in a home that anyone can read', async () => {
  const home = freshHome();
  mkdirSync(home, { mode: 0o755 });
  await open(home);

  const modes = readdirSync(home).map((name) => statSync(join(home, name)).mode & 0o077);
  expect(modes).toEqual([0, 0, 0]);
});

test('after kill -9 one process takes over, with every commit, and old clients carry on', async () => {
  const home = freshHome();
  const old = await open(home);
  await old.pool.query('create table kept as select 0 as n');
  const killed = storePid(home);
  process.kill(killed, 'SIGKILL');
  await untilGone(killed);

  const stores = [old, ...(await Promise.all(Array.from({ length: 5 }, () => open(home))))];
  await Promise.all(stores.map(({ pool }) => pool.query('update kept set n = n + 1')));

  expect(await rowsOf(old, 'table kept')).toEqual([{ n: 6 }]);
  expect(readdirSync(join(home, 'owner'))).toHaveLength(1);
});

test('Ctrl-C on the command that started it ends only the leases of that command', async () => {
  const home = freshHome();
  const command = await startCommand(home, LEASE(1, 'command') + LEASE(2, 'other'));
  const pid = storePid(home);
  const other = await openAt(home, { clientId: 'other' });
  onTestFinished(() => other.close());
  // The pool closes a connection whose query fails, here its only one.
  await expect(other.pool.query('select 1 / 0')).rejects.toThrow('division by zero');
  await sleep(100);

  process.kill(-command.pid, 'SIGINT');

  const states = () => rowsOf(other, 'select state from jobfleet.pages order by id');
  await expect.poll(states, PATIENT).toEqual([{ state: 'pending' }, { state: 'leased' }]);
  expect(storePid(home)).toBe(pid);
});

test('it exits when its home is deleted', async () => {
  const home = freshHome();
  await open(home);
  const pid = storePid(home);
  rmSync(home, { recursive: true, maxRetries: 5 });
  await untilGone(pid);
});

test('data of another Postgres major version is refused untouched', async () => {
  const home = freshHome();
  mkdirSync(join(home, 'store'), { recursive: true });
  writeFileSync(join(home, 'store/version.json'), '{ "postgres": 77, "jobfleet": "9.1.0" }');

  await expect(openAt(home)).rejects.toThrow(/PostgreSQL 77 data.*Open it with jobfleet 9\.1\.0/);
  expect(readdirSync(join(home, 'store'))).toEqual(['version.json']);
});

test('a damaged store fails with the reason, and is not written over', async () => {
  const home = freshHome();
  const store = await openAt(home);
  const pid = storePid(home);
  await store.close();
  process.kill(pid, 'SIGTERM');
  await untilGone(pid);

  writeFileSync(join(home, 'store/data/global/pg_control'), Buffer.alloc(8192));
  await expect(openAt(home)).rejects.toThrow(
    /Cannot open the store in .*my home: .*(control|incompatible).*store\.log/,
  );
  rmSync(join(home, 'store/data/PG_VERSION'));
  await expect(openAt(home)).rejects.toThrow('files are missing');
});

test('a home that is a file is refused with the name of the setting', async () => {
  const home = freshHome();
  writeFileSync(home, '');
  await expect(openAt(home)).rejects.toThrow('JOBFLEET_HOME must be a folder');
});
