import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { mergeJobs, splitJob } from '@jobfleet/store/jobs/index';
import { listChanges } from '@jobfleet/store/query/index';
import { readSheet } from 'read-excel-file/node';
import { afterAll, expect, it } from 'vitest';
import { eachTestHasAStore } from '../../../test/posting-store.ts';
import { encodeParquet } from './encode-parquet.ts';
import { inBatches } from './encoder.ts';
import { openExport, streamExport } from './index.ts';
import { fields } from './view.ts';

const store = eachTestHasAStore();
const folder = await mkdtemp(join(tmpdir(), 'jobfleet-export-'));
const duck = await (await DuckDBInstance.create()).connect();
afterAll(() => rm(folder, { recursive: true }));

const AWKWARD = '=Küfer "A", <b> & 東京 _x0041_';
const SEEN = new Date('2026-05-05T10:20:30Z');

async function exported(format, more = {}) {
  const path = join(folder, `out.${format}`);
  await writeFile(path, (await streamExport(store.db, { format, ...more })).chunks);
  return path;
}

const ask = async (statement) => (await duck.runAndReadAll(statement)).getRowObjectsJS();

async function addTwo() {
  await store.add('list', { title: 'Porter' });
  const row = { title: AWKWARD, location: 'Bern, Switzerland', salary: '€5,000 per month', postedAt: '2026-04-01' };
  return store.add('list', { ...row, description: '<p>One</p><p>Two</p>' }, SEEN);
}

const TYPED = {
  title: AWKWARD,
  city: 'Bern',
  company: null,
  salaryMin: 5000,
  yearlyPayMin: 60_000,
  postedAt: new Date('2026-04-01'),
  firstSeenAt: SEEN,
  firstHarvest: true,
  description: 'One\n\nTwo',
};

it('writes Parquet that DuckDB reads with its types', async () => {
  await addTwo();
  const path = await exported('parquet');
  expect(await ask(`from '${path}'`)).toMatchObject([TYPED, { title: 'Porter', salaryMin: null, postedAt: null }]);
  expect(await ask(`select typeof(postedAt) as day, typeof(closedAt) as instant from '${path}' limit 1`)).toEqual([
    { day: 'DATE', instant: 'TIMESTAMP WITH TIME ZONE' },
  ]);
});

it('writes a workbook that another library reads with its types', async () => {
  await addTwo();
  const [names, first, ...rest] = await readSheet(await exported('xlsx'));
  const row = Object.fromEntries((names ?? []).map((name, place) => [name, first?.[place]]));
  expect(row).toMatchObject({
    ...TYPED,
    title: expect.stringContaining('=Küfer "A", <b> & 東京'),
    firstSeenAt: expect.any(Date),
  });
  expect(Math.abs(row.firstSeenAt - Number(SEEN))).toBeLessThan(2);
  expect(rest).toHaveLength(1);
});

it.each(['csv', 'tsv', 'json', 'jsonl', 'parquet'])(
  'writes jobs and postings as %s that DuckDB reads',
  async (format) => {
    await mergeJobs(store.db, [1, await addTwo()]);
    expect(await ask(`select id::int as id, firstHarvest from '${await exported(format)}'`)).toEqual([
      { id: 1, firstHarvest: true },
    ]);
    const postings = await exported(format, { of: 'postings' });
    expect(await ask(`select id::int as id, jobId::int as job, salary from '${postings}'`)).toEqual([
      { id: 1, job: 1, salary: null },
      { id: 2, job: 1, salary: '€5,000 per month' },
    ]);
  },
);

it('writes files with their columns when nothing matches', async () => {
  expect(await ask(`select count(title)::int as n from '${await exported('parquet')}'`)).toEqual([{ n: 0 }]);
  expect(await readSheet(await exported('xlsx'))).toEqual([expect.arrayContaining(['title'])]);
});

it('hands Parquet over a row group at a time', async () => {
  const records = Array.from({ length: 2000 }, (_, n) => ({ text: `${n}`.padEnd(10_000, 'x') }));
  const chunks: Uint8Array[] = [];
  for await (const chunk of encodeParquet({ batches: inBatches(records), view: { table: [], flat: fields('text') } }))
    chunks.push(chunk);
  await writeFile(join(folder, 'long.parquet'), chunks);
  expect(chunks.length).toBeGreaterThan(2);
  expect(await ask(`select count(distinct text)::int as n from '${folder}/long.parquet'`)).toEqual([{ n: 2000 }]);
});

it('with the change feed equals a fresh export, whatever happens while it is read', async () => {
  const source = await store.source('greenhouse:quillon');
  const rows = Array.from({ length: 700 }, (_, n) => ({ title: `Welder ${n}`, externalId: `${n}` }));
  await store.db.transaction((tx) => store.insert(tx, source, rows));
  await mergeJobs(store.db, [20, 21]);
  async function churn(first: number) {
    await store.update(first, { closedAt: new Date(), closeReason: 'missing' });
    await store.update(first + 1, { row: { title: 'Renamed' } });
    await store.update(first + 2, { closedAt: new Date(), closeReason: 'withdrawn' });
    await mergeJobs(store.db, [first + 3, 704 - first]);
    await store.add('list', { title: `Newcomer ${first}` });
  }
  async function copy(meanwhile = async () => {}) {
    const { cursor, records } = await openExport(store.db, { query: { status: 'all' } });
    const jobs = new Map();
    for await (const job of records as AsyncIterable<{ id: string }>) {
      if (jobs.size === 0) await meanwhile();
      jobs.set(job.id, job);
    }
    return { cursor, jobs };
  }

  const { cursor, jobs } = await copy(() => churn(5).then(() => churn(600)));
  await churn(300);
  await splitJob(store.db, 21);
  const kinds = new Set();
  for await (const { kind, jobId, job, absorbed = [] } of listChanges(store.db, { after: cursor })) {
    kinds.add(kind);
    for (const id of [jobId, ...absorbed]) jobs.delete(id);
    if (job) jobs.set(jobId, job);
  }
  expect(kinds).toEqual(new Set(['opened', 'changed', 'closed', 'removed', 'merged', 'split']));
  expect(jobs).toEqual((await copy()).jobs);
}, 60_000);
