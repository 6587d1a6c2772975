import { faults, makeJobs, redirectReply } from '@jobfleet/practice';
import { describe, expect, test } from 'vitest';
import { checkpoint, MODES, useJobfleet, useServer, useSite } from './kit/index.ts';

/** Requests are late when the machine is busy but never early, so only the least span that they can take is checked. */
const spanOf = (requests) => requests.at(-1).time - requests[0].time;

describe.each(MODES)('a polite guest, %s', (mode) => {
  test('two workers together keep the rate, and Crawl-delay holds even when the rate is lifted', async () => {
    const jobfleet = await useJobfleet(mode);
    jobfleet.start('worker');
    const paced = await useSite({ jobs: makeJobs(20) });
    expect((await jobfleet.collect(paced.url, '--rate', 5)).run).toMatchObject({ status: 'complete', detailPages: 20 });
    expect(spanOf(paced.requests.slice(1))).toBeGreaterThan(18 * 200);
    expect(paced.requests[0]).toMatchObject({
      path: '/robots.txt',
      headers: { 'user-agent': expect.stringMatching(/^jobfleet/) },
    });

    const slow = await useSite({ jobs: makeJobs(40), perPage: 10, robots: 'User-agent: *\nCrawl-delay: 1\n' });
    await jobfleet.collect(slow.url, '--no-details');
    expect(spanOf(slow.requests)).toBeGreaterThan(3500);
  });

  test('Retry-After shuts the host for every run, and a pause of hours ends the run', async () => {
    const jobfleet = await useJobfleet(mode);
    const site = await useSite({
      jobs: makeJobs(30),
      perPage: 10,
      faults: { 2: faults.times(1, faults.retryAfter(5)) },
    });
    const stern = await useSite({ jobs: makeJobs(30), perPage: 10, faults: { 2: faults.retryAfter(7200) } });
    await jobfleet.collect(site.url, stern.url, '--rate', 1, '--detail-age', '1d', '--no-details');
    const refusal = site.requests.findIndex(({ status }) => status === 429);
    expect(spanOf(site.requests.slice(refusal, refusal + 2))).toBeGreaterThanOrEqual(5000);
    expect(await jobfleet.list('runs')).toMatchObject([
      { status: 'partial', stopReason: 'deadline', resumable: true },
      { status: 'complete', rows: 30 },
    ]);
    expect(stern.pagesAsked()).toEqual([1, 2]);
  });

  test('robots.txt and the address guard apply to each hop of a redirect', async () => {
    const jobfleet = await useJobfleet(mode, { env: { JOBFLEET_ALLOW_HOSTS: '127.0.0.1' } });
    const open = await useSite({ jobs: makeJobs(5) });
    const shy = await useSite({ jobs: makeJobs(5), robots: 'User-agent: *\nDisallow: /jobs\n' });
    const inner = await useSite({ jobs: makeJobs(5) }, { host: '127.0.0.2' });
    const targets = { '/open': open.url, '/shy': shy.url, '/inner': inner.url, '/loop': '/loop' };
    const hub = await useServer(({ url }) =>
      targets[url.pathname] ? redirectReply(targets[url.pathname]) : { status: 404, body: '' },
    );

    const { stderr } = await jobfleet.collect(...Object.keys(targets).map((path) => hub.url + path), '--no-details');
    const reasons = (await jobfleet.list('runs')).map(({ stopReason }) => stopReason).reverse();
    expect(reasons).toEqual(['end_of_list', 'robots_disallowed', 'address_refused', 'fetch_failed']);
    expect(stderr).toContain('--allow-host');
    expect(inner.requests).toEqual([]);
    expect(shy.pagesAsked()).toEqual([]);
  });

  test('a host that hangs does not hold up another', async () => {
    const jobfleet = await useJobfleet(mode);
    const at = checkpoint();
    const stuck = await useSite({ jobs: makeJobs(200), perPage: 200, faults: { details: at.fault } });
    const quick = await useSite({ jobs: makeJobs(100, { seed: 1 }) });
    jobfleet.startCollect(stuck.url, '--timeout', '10m');
    await at.reached;
    expect((await jobfleet.collect(quick.url)).run).toMatchObject({ status: 'complete', detailPages: 100 });
    expect(stuck.requests.filter(({ status }) => status === null).length).toBeLessThanOrEqual(16);
  });
});
