import { faults, listingSite, makeJobs } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { useServer, useSite } from '../../../../test/e2e/kit/index.ts';
import { eventually, useEngine } from '../../../../test/use-engine.ts';
import { startScheduler } from '../scheduler.ts';
import { failingSourceIds, failingSources, retrySources } from '../sources/index.ts';
import { startWorker } from '../worker.ts';

const QUICK = { JOBFLEET_BREAKER_PAUSE: '1s' };

/** Tenants behind one gate, each with one page of its own at `/<n>/jobs`. */
async function useTenants(count) {
  const tenants = Array.from({ length: count }, (_, seed) => listingSite({ jobs: makeJobs(5, { seed }) }));
  const host = { fault: (handler) => handler };
  const { url, requests } = await useServer((request) => {
    const [, tenant = 0, path = request.url.pathname] = /^\/(\d+)(\/.*)/.exec(request.url.pathname) ?? [];
    const { handler } = tenants[tenant];
    const own = { ...request, url: new URL(path, request.url) };
    return path === '/robots.txt' ? handler(own) : host.fault(handler, Number(tenant))(own);
  });
  return { host, requests, urls: tenants.map((_, index) => `${url}/${index}/jobs`) };
}

test('an open breaker delays scheduled work without spending its attempts, and closes after three trials', async () => {
  const fleet = await useEngine(QUICK);
  const { host, requests, urls } = await useTenants(12);
  host.fault = faults.status(500);
  await fleet.schedule(urls, { every: '1h', details: false, rate: 20 });
  await fleet.sql('update jobfleet.schedules set due_at = now()');
  fleet.start(startScheduler, startWorker, startWorker);
  await eventually(() => expect(fleet.transitions.filter((to) => to === 'open').length).toBeGreaterThan(3));
  host.fault = (handler) => handler;

  await eventually(async () =>
    expect((await fleet.runs()).map(({ status }) => status)).toEqual(Array(12).fill('complete')),
  );
  const failed = requests.filter(({ status }) => status === 500);
  expect(failed.at(-1).time - failed.at(-2).time).toBeGreaterThanOrEqual(1000);
  expect(await fleet.sql('select sum(attempts)::int from jobfleet.pages')).toEqual([{ sum: failed.length }]);
  expect(fleet.transitions.slice(-3)).toEqual(['open', 'half_open', 'closed']);
});

test('404s open nothing, and neither they nor successes write the health of a sound gate', async () => {
  const fleet = await useEngine();
  await fleet.sql(`create function forbid() returns trigger language plpgsql as 'begin raise ''written''; end';
    create trigger forbid before update of failures on jobfleet.gates execute function forbid()`);
  const troubles = [];
  fleet.engine.events.on('trouble', (trouble) => troubles.push(trouble));
  const site = await useSite({ jobs: makeJobs(20), faults: { details: faults.status(404) } });
  expect(await fleet.collect(site.url)).toMatchObject([{ status: 'complete', rows: 20 }]);
  expect(site.requests.filter(({ status }) => status === 404)).toHaveLength(20);
  expect(troubles).toEqual([]);
});

test('a collect ends and says why when all its detail pages fail', async () => {
  const fleet = await useEngine(QUICK);
  const site = await useSite({ jobs: makeJobs(1000), perPage: 1000, faults: { details: faults.status(500) } });
  const message = expect.stringMatching(/1,000 detail pages failed.* breaker is open: .* answered 500/);
  expect(await fleet.collect(site.url)).toMatchObject([{ status: 'complete', rows: 1000, message }]);
  expect(site.requests.length).toBeLessThan(60);
});

test('a collect ends when its host is down; the failures are grouped by cause and retried together', async () => {
  const fleet = await useEngine(QUICK);
  const { host, requests, urls } = await useTenants(30);
  const gone = await useSite({ jobs: [], faults: { listing: faults.status(404) } });
  host.fault = faults.reset();
  const runs = await fleet.collect([...urls, gone.url], { details: false, rate: 20 });
  expect(runs[29]).toMatchObject({ status: 'failed', message: expect.stringMatching(/keeps failing/) });
  expect(requests.length).toBeLessThan(30);
  expect(await failingSources(fleet.db)).toMatchObject([
    { cause: 'fetch_failed', count: 30 },
    { cause: 'not_found', count: 1 },
  ]);

  host.fault = (handler) => handler;
  fleet.start(startScheduler, startWorker);
  await retrySources(fleet.db, await failingSourceIds(fleet.db, 'fetch_failed'));
  await eventually(async () => expect(await failingSources(fleet.db)).toMatchObject([{ cause: 'not_found' }]));
});

test('a scheduled run waits for a dead host until its own deadline, and then names the fault', async () => {
  const fleet = await useEngine({ JOBFLEET_BREAKER_FAILURES: '1', JOBFLEET_BREAKER_PAUSE: '1h' });
  const site = await useSite({ jobs: [], faults: { listing: faults.status(502) } });
  await fleet.schedule(site.url, { every: '1h', deadline: 8000 });
  fleet.start(startScheduler, startWorker);
  const ended = { status: 'failed', stopReason: 'deadline', message: expect.stringMatching(/answered 502/) };
  await eventually(async () => expect(await fleet.runs()).toMatchObject([ended]));
  expect(site.pagesAsked()).toEqual([1]);
});

test('a tenant whose pages all fail does not keep the gate shut for the others', async () => {
  const fleet = await useEngine(QUICK);
  const broken = listingSite({ jobs: makeJobs(500), perPage: 500, faults: { details: faults.status(500) } });
  const { host, urls } = await useTenants(11);
  host.fault = (handler, tenant) => (tenant === 0 ? broken.handler : handler);
  fleet.start(startScheduler, startWorker);
  await fleet.schedule(urls[0], { every: '1h', rate: 20 });
  await eventually(() => expect(fleet.transitions).toContain('open'));
  await fleet.schedule(urls.slice(1), { every: '1h', details: false, rate: 20 });
  await fleet.sql(`update jobfleet.schedules set due_at = now() where source_id > 1`);
  await eventually(async () =>
    expect((await fleet.runs()).map(({ status }) => status)).toEqual(Array(11).fill('complete')),
  );
  expect(fleet.transitions.filter((to) => to === 'open').length).toBeLessThan(25);
});

test('429s slow the gate down, and good replies bring it back by degrees', async () => {
  const fleet = await useEngine();
  const site = await useSite({ jobs: makeJobs(60), perPage: 3, faults: { 2: faults.times(3, faults.status(429)) } });
  expect(await fleet.collect(site.url, { details: false })).toMatchObject([{ status: 'complete', rows: 60 }]);
  const after = site.requests.slice(site.requests.findLastIndex(({ status }) => status === 429) + 1);
  expect(after[4].time - after[0].time).toBeGreaterThan(450);
  expect(await fleet.sql('select slow_ms, failures from jobfleet.gates')).toEqual([{ slow_ms: 0, failures: 0 }]);
});

test('of ten pages, four fail for good: the run ends with six done and four failed', async () => {
  const fleet = await useEngine(QUICK);
  const { host, urls } = await useTenants(10);
  host.fault = (handler, tenant) => (tenant < 6 ? handler : faults.status(500)(handler));
  const each = { n: urls.map((_, index) => String(index)) };
  const [run] = await fleet.collect({ text: urls[0].replace('/0/', '/{n}/'), each }, { details: false });
  expect(run).toMatchObject({ status: 'partial', pages: 6, failedPages: 4, closed: 0 });
});

test('a page that never finishes loading meets its deadline, and its slot goes to the next', async () => {
  const fleet = await useEngine();
  const site = await useSite({ jobs: makeJobs(5), faults: { details: faults.times(2, faults.trickle()) } });
  fleet.start((engine) => startWorker(engine, { concurrency: 1 }), startScheduler);
  await fleet.schedule(site.url, { every: '1h', timeout: 3000 });
  await eventually(async () => expect(await fleet.runs()).toMatchObject([{ status: 'complete' }]));
  expect((await fleet.runs())[0].detailPages).toBeGreaterThanOrEqual(4);
});
