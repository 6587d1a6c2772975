import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { faults, listingSite, makeJobs } from '@jobfleet/practice';
import { describe, expect, test } from 'vitest';
import { MODES, titlesAndPlaces, useJobfleet, useServer, useSite } from './kit/index.ts';

const [OLD, NEW] = [
  { seed: 1, design: { layout: 'cards' } },
  { seed: 2, design: { layout: 'table' } },
];
const idsAndTitles = (jobs) => jobs.map(({ id, title }) => `${id} ${title}`).sort();

describe.each(MODES)('learning and repair, %s', (mode) => {
  test('a redesign is repaired with the same jobs and closes nothing; rolling it back withdraws what it wrote', async () => {
    const [hired, ...jobs] = makeJobs(61);
    const [jobfleet, site] = await Promise.all([useJobfleet(mode), useSite({ jobs, ...OLD })]);
    await jobfleet.collect(site.url, '--no-details');
    const before = await jobfleet.list('jobs');

    site.change({ ...NEW, jobs: [hired, ...jobs.slice(1)] });
    const { run } = await jobfleet.collect(site.url, '--no-details');
    expect(run).toMatchObject({ status: 'complete', extractorVersion: 2, rows: 60, added: 1, closed: 0 });
    expect(idsAndTitles(await jobfleet.list('jobs'))).toEqual(expect.arrayContaining(idsAndTitles(before)));
    expect(await jobfleet.list('extractors')).toMatchObject([{ version: 2, origin: 'structure', health: 'ok' }]);
    expect(await jobfleet.list('extractors', 'diff', site.url)).not.toEqual([]);

    expect((await jobfleet.run('extractors', 'rollback', site.url)).code).toBe(0);
    expect(titlesAndPlaces(await jobfleet.list('jobs', '--status', 'all'))).not.toContain(titlesAndPlaces([hired])[0]);
    expect((await jobfleet.collect(site.url, '--no-details')).run).toMatchObject({
      status: 'halted',
      message: expect.stringContaining('rolled back'),
    });
    site.change({ ...OLD, jobs });
    await jobfleet.collect(site.url, '--no-details');
    expect(idsAndTitles(await jobfleet.list('jobs'))).toEqual(idsAndTitles(before));
  });

  test('rows that disagree with what is known halt the source, store nothing, and keep the page', async () => {
    const jobs = makeJobs(20);
    const [jobfleet, site] = await Promise.all([useJobfleet(mode), useSite({ jobs, ...OLD })]);
    await jobfleet.collect(site.url, '--no-details');
    const strangers = makeJobs(20, { seed: 9 });
    site.change({ ...NEW, jobs: strangers });

    const { code, run } = await jobfleet.collect(site.url, '--no-details');
    expect([code, run.status, run.stopReason]).toEqual([1, 'halted', 'validation_failed']);
    expect(site.pagesAsked()).toEqual([1, 1, 1]);
    expect(titlesAndPlaces(await jobfleet.list('jobs', '--status', 'all'))).toEqual(titlesAndPlaces(jobs));
    expect((await jobfleet.run('runs', 'page', run.id)).stdout).toContain(strangers[0].id);
    expect(await jobfleet.list('extractors')).toMatchObject([{ health: 'halted', faults: 1 }]);

    await jobfleet.run('extractors', 'forget', site.url);
    expect((await jobfleet.collect(site.url, '--no-details')).run).toMatchObject({
      status: 'complete',
      rows: 20,
      closed: 0,
    });
  });

  test('the searches of a template pass a cap as one list, learned once by racing workers', async () => {
    const jobs = makeJobs(90);
    const parts = { a: jobs.slice(0, 35), b: jobs.slice(30, 65), 'c d': jobs.slice(60), none: [], all: jobs };
    const sites = Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [
        name,
        listingSite({ jobs: part, perPage: name === 'all' ? 20 : 40, cap: 40 }),
      ]),
    );
    const server = await useServer((request) =>
      (sites[request.url.searchParams.get('area')] ?? sites.all).handler(request),
    );
    const jobfleet = await useJobfleet(mode);
    jobfleet.start('worker');
    const template = `${server.url}/jobs?area={area}`;

    expect(await jobfleet.run('collect', template)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--each area='),
    });
    const { run } = await jobfleet.collect(template, '--each', 'area=a,b', '--each', 'area=c d,none', '--no-details');
    expect(run).toMatchObject({ status: 'complete', pages: 4, rows: 90, claimedTotal: 100 });
    expect(await jobfleet.list('extractors')).toMatchObject([{ version: 1 }]);
    expect((await jobfleet.collect(template, '--no-details')).run).toMatchObject({ rows: 90, added: 0 });
    const capped = await jobfleet.collect(template, '--each', 'area=a,all', '--no-details');
    expect(capped.run).toMatchObject({ status: 'partial', stopReason: 'result_cap', closed: 0, extractorVersion: 1 });
  });

  test('detail pages are read for new and changed postings, after a failure, and when they are old', async () => {
    const jobs = makeJobs(8);
    const firstFails = faults.where(({ pathname }) => pathname.includes(jobs[0].id), faults.status(404));
    const shell = faults.where(
      ({ pathname }) => pathname.includes(jobs[1].id),
      () => () => ({ body: '<div id="root"></div>' }),
    );
    const [jobfleet, site] = await Promise.all([
      useJobfleet(mode),
      useSite({ jobs, faults: { details: (handler) => firstFails(shell(handler)) } }),
    ]);
    const first = await jobfleet.collect(site.url);
    expect(first.run).toMatchObject({
      status: 'complete',
      detailPages: 6,
      message: expect.stringContaining('2 detail pages failed'),
    });
    expect(await jobfleet.list('jobs')).toHaveLength(8);

    site.change({ faults: {}, jobs: jobs.with(2, { ...jobs[2], title: 'Harbour Pilot Supervisor' }) });
    expect((await jobfleet.collect(site.url)).run).toMatchObject({ detailPages: 3 });
    expect((await jobfleet.collect(site.url)).run).toMatchObject({ detailPages: 0 });
    expect((await jobfleet.collect(site.url, '--detail-age', '0s')).run).toMatchObject({ detailPages: 8 });
    const stored = (await jobfleet.list('jobs')).find(({ title }) => title === jobs[0].title);
    expect(stored).toMatchObject({
      postedAt: jobs[0].date,
      salary: { min: jobs[0].pay.min },
      description: expect.stringContaining('- '),
    });
  });
});

test('an exported extractor serves another store, where it is pinned; an invalid one is refused', async () => {
  const [one, other, site] = await Promise.all([
    useJobfleet('fleet'),
    useJobfleet('embedded'),
    useSite({ jobs: makeJobs(30), ...OLD }),
  ]);
  await one.collect(site.url, '--no-details');
  await one.run('extractors', 'pin', 1);
  const { stdout } = await one.run('extractors', 'export');
  await writeFile(join(other.folder, 'good.json'), `\ufeff${stdout}`);
  await writeFile(
    join(other.folder, 'bad.json'),
    JSON.stringify({ ...JSON.parse(stdout)[0].extractor, rows: { css: '//div[@class="job"]' } }),
  );

  expect(await other.run('extractors', 'import', 'bad.json', '--url', site.url)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('rows'),
  });
  await other.run('extractors', 'import', 'good.json');
  await other.run('extractors', 'import', 'good.json');
  expect((await other.collect(site.url, '--no-details')).run).toMatchObject({ rows: 30, extractorVersion: 1 });
  expect(await other.list('extractors', 'show', 1)).toMatchObject([{ pinned: true, versions: [{ origin: 'user' }] }]);
  site.change(NEW);
  expect((await other.collect(site.url, '--no-details')).run).toMatchObject({
    status: 'halted',
    message: expect.stringContaining('pinned'),
  });
});

test('a 400-page site costs one synthesis', async () => {
  const [jobfleet, site] = await Promise.all([
    useJobfleet('fleet'),
    useSite({ jobs: makeJobs(2000), perPage: 5, seed: 6 }),
  ]);
  expect((await jobfleet.collect(site.url, '--no-details')).run).toMatchObject({
    status: 'complete',
    pages: 400,
    rows: 2000,
  });
  expect(await jobfleet.list('extractors')).toMatchObject([{ version: 1, faults: 0, pages: 400 }]);
});
