import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { faults, makeJobs, NOT_FOUND } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { useJobfleet, useServer, useSite } from './kit/index.ts';

const FILLED = { body: '<!doctype html><title>Careers</title><main><h1>This position has been filled.</h1></main>' };
const SHELL = { body: '<!doctype html><title>Careers</title><div id="app"></div><script src="/app.js"></script>' };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

async function closedTitles(jobfleet) {
  const rows = await jobfleet.sql('select title, close_reason from jobfleet.jobs where closed_at is not null');
  return Object.fromEntries(rows.map(({ title, close_reason }) => [title, close_reason]));
}

test('an unlisted posting closes when its own page is over; a listed one stays open whatever its page says', async () => {
  const jobs = makeJobs(30);
  const [gone, filled, shell, listed] = jobs;
  const [jobfleet, site] = await Promise.all([
    useJobfleet('fleet', { daemons: false }),
    useSite({ jobs, perPage: 10 }),
  ]);
  await jobfleet.collect(site.url, '--no-details');
  const replies = new Map([
    [filled.id, FILLED],
    [shell.id, SHELL],
    [listed.id, NOT_FOUND],
    [jobs[4].id, SHELL],
  ]);
  const details = (next) => (request) => replies.get(/\d{4,}/.exec(request.url.pathname)?.[0] ?? '') ?? next(request);
  site.change({ jobs: jobs.slice(3), faults: { details } });
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ status: 'complete', closed: 2 });
  expect(await closedTitles(jobfleet)).toEqual({ [gone.title]: 'gone', [filled.title]: 'filled' });

  site.change({ jobs: jobs.slice(3, -1), faults: { 2: faults.status(403) } });
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ status: 'partial', closed: 0 });
  site.change({ cap: 20, faults: {} });
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ stopReason: 'result_cap', closed: 1 });
  expect(await closedTitles(jobfleet)).toMatchObject({ [jobs[29].title]: 'gone' });

  // The whole site vanishes. That proves nothing at first, nor while a single run is the only witness.
  site.change({ faults: { listing: faults.status(404), details: faults.status(404) } });
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ status: 'failed', closed: 0, detailPages: 0 });
  await jobfleet.sql(`update jobfleet.postings set first_seen_at = $1, last_seen_at = $1, checked_at = null`, [
    daysAgo(2),
  ]);
  expect((await jobfleet.collect(site.url)).run).toMatchObject({
    closed: 0,
    message: expect.stringContaining('an hour later'),
  });
  await jobfleet.sql("update jobfleet.sources set mass_loss_at = mass_loss_at - interval '61 minutes'");
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ closed: 27 });
});

test.each(['embedded', 'fleet'] as const)(
  'imported postings close by their page, their date or their age, %s',
  async (mode) => {
    const jobfleet = await useJobfleet(mode, { daemons: false, env: { JOBFLEET_UNCONFIRMED_AFTER: '30d' } });
    const jobs = makeJobs(3);
    const site = await useSite({ jobs });
    const pages = await useServer(({ url }) => ({ '/filled': FILLED, '/shell': SHELL })[url.pathname] ?? NOT_FOUND);
    const rows = [
      ...['gone', 'filled', 'shell'].map((title) => ({ title, url: `${pages.url}/${title}`, seenAt: daysAgo(10) })),
      { title: 'recent', url: `${pages.url}/recent` },
      { title: 'expired', expiresAt: daysAgo(3) },
      { title: 'unconfirmed', seenAt: daysAgo(31) },
    ];
    await writeFile(join(jobfleet.folder, 'rows.json'), JSON.stringify(rows));
    await jobfleet.run('import', 'rows.json');
    expect([pages.requests, await closedTitles(jobfleet)]).toEqual([[], {}]);

    if (mode === 'fleet') for (const daemon of ['scheduler', 'worker']) jobfleet.start(daemon);
    else
      expect(await jobfleet.run('collect', site.url)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('2 ended, 1 expired, 1 unconfirmed'),
      });
    const closed = { gone: 'gone', filled: 'filled', expired: 'expired', unconfirmed: 'unconfirmed' };
    await expect.poll(() => closedTitles(jobfleet), { timeout: 120_000, interval: 500 }).toEqual(closed);
    expect(pages.requests.map(({ path }) => path).sort()).toEqual(['/filled', '/gone', '/robots.txt', '/shell']);

    await jobfleet.run('import', 'rows.json');
    expect(await closedTitles(jobfleet)).toEqual(closed);
  },
);
