import { transaction } from '@jobfleet/store';
import { latestCursor } from '@jobfleet/store/jobs/index';
import { listJobs } from '@jobfleet/store/query/list-jobs';
import { ensureSources } from '@jobfleet/store/sources/ensure-sources';
import { moveImportsAside } from '@jobfleet/store/sources/import-sources';
import { expect, test } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { useFile } from '../../../../test/user-files.ts';
import { importFile } from './import-file.ts';

const store = eachTestHasAStore();

async function importPath(path, source?) {
  const bad = [];
  return { ...(await importFile(store.db, { path }, { source, onBadRow: (row) => bad.push(row) })), bad };
}
const importRows = async (rows, source?) => importPath(await useFile('rows.json', JSON.stringify(rows)), source);

async function jobs() {
  const all = [];
  for await (const job of listJobs(store.db, { status: 'all' })) all.push(job);
  return all.sort((a, b) => a.id - b.id);
}

test('importing twice changes nothing, also where rows repeat or share a careers URL', async () => {
  const path = await useFile(
    'boards.csv',
    `title,company,url,externalId,postedAt,seenAt
Welder,Norvik,https://norvik.example/careers,,today,
Painter,Norvik,https://norvik.example/careers,,,
Cook,Tallow,,1,3 days ago,2026-03-10T08:00:00Z
Head Cook,Tallow,,1,4 days ago,2026-03-11 08:00
Driver,Norvik,,1,,`,
  );
  expect(await importPath(path)).toMatchObject({ rows: 5, added: 4, bad: [] });
  const [before, cursor] = [await jobs(), await latestCursor(store.db)];
  expect(before.map(({ title }) => title)).toEqual(['Welder', 'Painter', 'Head Cook', 'Driver']);
  expect(before[2]).toMatchObject({ postedAt: '2026-03-07', sources: [{ source: 'boards', externalId: '1' }] });

  expect(await importPath(path)).toMatchObject({ added: 0, changed: 0 });
  expect(await jobs()).toEqual(before);
  expect(await latestCursor(store.db)).toEqual(cursor);
});

test('a newer row updates its posting, an older one does not, and absence closes nothing', async () => {
  const row = { title: 'Cook', company: 'Tallow', externalId: 7, seenAt: '2026-03-10' };
  await importRows([row, { title: 'Baker' }]);
  expect(await importRows([{ ...row, title: 'Head Cook', seenAt: '2026-03-12' }])).toMatchObject({ changed: 1 });
  expect(await importRows([row])).toMatchObject({ changed: 0 });
  expect(await jobs()).toMatchObject([
    { title: 'Head Cook', lastSeenAt: '2026-03-12T00:00:00.000Z' },
    { title: 'Baker', status: 'open' },
  ]);
});

test('bad rows are reported by line, and the rest are kept', async () => {
  const text = 'title,url,seenAt\n,https://a.example/1,\nCook,javascript:alert(1),\nBaker,,soon\nPâtissier,,\nWelder,,';
  const { added, bad } = await importPath(await useFile('a.csv', Buffer.from(text, 'latin1')));
  expect(added).toBe(1);
  expect(bad.map(({ line, fault }) => `${line} ${fault}`)).toEqual([
    expect.stringMatching(/^2 .*no title/),
    expect.stringMatching(/^3 .*not an http/),
    expect.stringMatching(/^4 seenAt "soon"/),
    expect.stringMatching(/^5 .*--encoding/),
  ]);
  await expect(importPath(await useFile('a.csv', 'company,url\nNorvik,'))).rejects.toThrow('"title" column');
});

test("a spreadsheet's numbers, errors and totals are not taken at their word, and an unclear date is pointed out", async () => {
  const csv =
    'title;min salary;max salary;currency;posted\nCook;5.2E+04;#DIV/0!;EUR;46082\nBaker;38.000;47.000;EUR;03/11/2025\nTotal;90000';
  const told = [];
  const tell = (...args) => told.push(args);
  await importFile(
    store.db,
    { path: await useFile('a.csv', csv) },
    { onBadRow: ({ line }) => tell(line), onUnclearDate: tell },
  );
  expect(told).toEqual([[3, '03/11/2025'], [4]]);
  expect(await jobs()).toMatchObject([
    { salary: { min: 52_000, max: null }, postedAt: '2026-03-01' },
    { salary: { min: 38_000, max: 47_000 }, postedAt: null },
  ]);
});

test("JobSpy's columns are read", async () => {
  const csv = String.raw`"id","site","job_url","job_url_direct","title","company","location","date_posted","job_type","interval","min_amount","max_amount","currency","is_remote","description","company_url"
"in-4f2","indeed","https://www.indeed.com/viewjob?jk=4f2","https://tallow.example/apply/9","Cook","Tallow","Denver, CO, US","2026-03-01","fulltime","hourly",21.75,25.0,"USD",True,"**Hot** line\\-cook","https://tallow.example"`;
  await importPath(await useFile('jobs.csv', csv));
  expect(await jobs()).toMatchObject([
    {
      applyUrl: 'https://tallow.example/apply/9',
      workplace: 'remote',
      employmentType: 'full_time',
      salary: { min: 21.75, max: 25, currency: 'USD', period: 'hour' },
      postedAt: '2026-03-01',
      description: String.raw`**Hot** line\-cook`,
      sources: [{ source: 'indeed', externalId: 'in-4f2' }],
    },
  ]);
});

test('an import never shares a source with a harvest, whichever came first', async () => {
  await ensureSources(store.db, [{ name: 'norvik.example', kind: 'site', url: 'https://norvik.example/' }]);
  const sources = ['norvik.example', 'lever:norvik', 'tallow.example'];
  const rows = sources.map((source) => ({ title: source, source }));
  await importRows(rows);
  await transaction(store.db, (tx) => moveImportsAside(tx, ['tallow.example']));
  await ensureSources(store.db, [{ name: 'tallow.example', kind: 'site', url: 'https://tallow.example/' }]);
  expect(await importRows(rows)).toMatchObject({ added: 0 });
  expect((await jobs()).map((job) => job.sources[0].source)).toEqual(sources.map((name) => `import:${name}`));
});

test('--source names the source of every row, and keeps equal ids of different origins apart', async () => {
  await importRows(
    ['Cook', 'Baker'].map((title) => ({ title, source: title, externalId: '1' })),
    'mine',
  );
  expect((await jobs()).map((job) => job.sources[0].source)).toEqual(['mine', 'mine']);
});
