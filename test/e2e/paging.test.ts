import { faults, makeJobs } from '@jobfleet/practice';
import { describe, expect, test } from 'vitest';
import { MODES, useJobfleet, useSite } from './kit/index.ts';

/** Collects sites side by side, and returns their runs in the same order. */
async function collectAll(jobfleet, sites, ...flags) {
  await jobfleet.collect(...sites.map(({ url }) => url), '--no-details', ...flags);
  const runs = await jobfleet.list('runs');
  return sites.map((site) => runs.find(({ url }) => url === site.url));
}

describe.each(MODES)('the end of a list, %s', (mode) => {
  test('a page that keeps failing, is blank or never finishes is retried, and then the run is partial', async () => {
    const jobfleet = await useJobfleet(mode);
    const troubles = [faults.status(503), faults.emptyBody(), faults.trickle(), faults.reset()];
    const sites = await Promise.all(troubles.map((_, seed) => useSite({ jobs: makeJobs(100, { seed }), perPage: 20 })));
    await collectAll(jobfleet, sites);
    for (const [index, site] of sites.entries()) site.change({ faults: { 2: troubles[index] } });

    const runs = await collectAll(jobfleet, sites, '--timeout', '2s');
    for (const [index, run] of runs.entries()) {
      expect(run).toMatchObject({
        status: 'partial',
        stopReason: 'fetch_failed',
        rows: 20,
        closed: 0,
        resumable: true,
      });
      expect(run.message).toContain('1 page done, 1 failed');
      expect(sites[index].pagesAsked().slice(5)).toEqual([1, 2, 2, 2, 2]);
    }
    expect(await jobfleet.list('jobs')).toHaveLength(400);

    sites[0].change({ faults: {} });
    expect((await jobfleet.run('runs', 'resume', runs[0].id)).code).toBe(0);
    expect(sites[0].pagesAsked().slice(10)).toEqual([2, 3, 4, 5]);
  });

  test('a repeated page is an end unless the claimed total contradicts it, and each stop has its reason', async () => {
    const jobfleet = await useJobfleet(mode);
    const list = (seed, count, more) => useSite({ jobs: makeJobs(count, { seed }), perPage: 10, ...more });
    const sites = await Promise.all([
      list(1, 30, { repeatLastPage: true }),
      list(2, 30, { repeatLastPage: true, claimedTotal: null }),
      list(3, 90, { repeatLastPage: true, cap: 30 }),
      list(4, 0),
      list(5, 200),
      list(6, 30, { faults: { 2: faults.times(1, faults.status(500)) } }),
      list(7, 30, { faults: { 3: faults.wall() } }),
      list(8, 30, { perPage: 30 }),
    ]);
    const runs = await collectAll(jobfleet, sites, '--max-pages', 6, '--max-rows', 20);
    expect(runs.map(({ status, stopReason, rows }) => [status, stopReason, rows])).toEqual([
      ['complete', 'end_of_list', 30],
      ['complete', 'end_of_list', 30],
      ['partial', 'result_cap', 30],
      ['complete', 'empty_list', 0],
      ['partial', 'page_limit', 60],
      ['complete', 'end_of_list', 30],
      ['awaiting_human', 'wall', 20],
      ['partial', 'row_limit', 20],
    ]);
    expect(runs[2].claimedTotal).toBe(90);
  });
});
