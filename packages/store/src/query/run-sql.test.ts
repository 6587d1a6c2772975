import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '@jobfleet/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PostingWriter } from '../../../../test/posting-writer.ts';
import { freshFleet } from '../../../../test/services/index.ts';
import { openStore, type Store } from '../open-store.ts';
import { runSql } from './run-sql.ts';

describe.each(['embedded', 'fleet'])('on the %s store', { timeout: 120_000 }, (mode) => {
  let store: Store;
  let home: string;
  const rows = async (statement: string, options = {}) => (await runSql(store, statement, options)).rows;

  beforeAll(async () => {
    home = await mkdtemp(join(tmpdir(), 'jobfleet-sql-'));
    const settings = readSettings({ JOBFLEET_HOME: home });
    store = await openStore(mode === 'fleet' ? { ...settings, fleet: await freshFleet() } : settings);
    const writer = Object.assign(new PostingWriter(), { db: store.db });
    await writer.add('list', { title: 'Cook', location: 'Bern, Switzerland', postedAt: '2026-04-01' });
  }, 120_000);
  afterAll(async () => {
    await store.close();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  });

  it('reads the views, with numbers as numbers and days as text', async () => {
    const statement = `-- a comment
      select j.id, p.id, status, posted_at, country, s.name, (select count(*) from v_runs) as runs
      from v_jobs j join v_places on job_id = j.id join v_postings p on p.job_id = j.id join v_sources s on s.name = source;`;
    expect(await rows(statement)).toEqual([
      { id: 1, id_2: 1, status: 'open', posted_at: '2026-04-01', country: 'CH', name: 'list', runs: 0 },
    ]);
  });

  it('cannot take back the role that may read files, while other callers are served', async () => {
    const [refused, ...served] = await Promise.allSettled(
      ["select set_config('role', 'none', true)", 'select 1', 'select 2'].map((statement) => rows(statement)),
    );
    expect(refused.reason?.message).toContain('permission denied');
    expect(served.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled']);
  });

  it('gives every row, or stops at the limit', async () => {
    expect(await rows('select generate_series(1, 2500)')).toHaveLength(2500);
    expect(await rows('select generate_series(1, 1e12)', { limit: 1200 })).toHaveLength(1200);
  });

  it.each([
    'delete from jobs',
    'select 1; commit; delete from jobs',
    'with gone as (delete from jobs returning id) select * from gone',
    'select * into copied from jobs',
    "select nextval('postings_id_seq')",
    "select set_config('transaction_read_only', 'off', false)",
    "select pg_read_file('PG_VERSION')",
  ])('refuses %s', async (statement) => {
    await expect(rows(statement)).rejects.toMatchObject({ name: 'UsageError' });
    expect((await store.pool.query('update jobfleet.jobs set title = title')).rowCount).toBe(1);
  });

  it('ends a statement that would run for ever, and the store still answers', async () => {
    const endless = 'with recursive r(n) as (select 1 union all select 1 from r) select count(*) from r';
    await expect(rows(endless, { timeoutMs: 1500 })).rejects.toThrow('took too long');
    await expect.poll(() => rows('select title from v_jobs'), { timeout: 60_000 }).toEqual([{ title: 'Cook' }]);
  });
});
