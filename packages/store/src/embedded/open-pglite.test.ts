import { fstatSync, fsyncSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freshHome } from '../../../../test/services/fresh-home.ts';
import { dataFolder } from './data-folder.ts';
import { openPglite } from './open-pglite.ts';
import { POSTGRES_MAJOR } from './pristine-data.mjs';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn() };
});

test('a commit flushes the log, and a checkpoint the table, with a real fsync', async () => {
  const flushed = new Set();
  fsyncSync.mockImplementation((fd) => flushed.add(fstatSync(fd).ino));
  const [home, cwd] = [freshHome(), process.cwd()];
  mkdirSync(home);
  const data = await dataFolder(home);
  const pglite = await openPglite(data);
  onTestFinished(() => pglite.close().finally(() => process.chdir(cwd)));
  const value = async (expression) => (await pglite.query(`select ${expression} as value`)).rows[0].value;
  const inode = async (path) => statSync(join(data, await value(path))).ino;
  await pglite.exec('create table kept (n int)');

  flushed.clear();
  await pglite.exec('insert into kept values (1)');
  expect(flushed).toContain(await inode("'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())"));

  await pglite.exec('checkpoint');
  expect(flushed).toContain(await inode("pg_relation_filepath('kept')"));
  expect(await value("current_setting('server_version_num')::int / 10000")).toBe(POSTGRES_MAJOR);
});
