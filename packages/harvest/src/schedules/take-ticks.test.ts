import { createClient, createConnectivity } from '@jobfleet/net';
import { faults, makeJobs } from '@jobfleet/practice';
import { scriptedSite } from '@jobfleet/practice/scripted/scripted-site';
import { prune } from '@jobfleet/store/prune';
import { expect, onTestFinished, test } from 'vitest';
import { checkpoint, useServer, useSite } from '../../../../test/e2e/kit/index.ts';
import { startRedis } from '../../../../test/services/index.ts';
import { eventually, useEngine } from '../../../../test/use-engine.ts';
import { startDispatcher } from '../dispatcher.ts';
import { countStaleSources, paceWarnings, removeSources, requireSources, setPaused } from '../sources/index.ts';
import { startWorker } from '../worker.ts';
import { takeTicks } from './take-ticks.ts';

const HOURLY = { every: '1h', details: false };

/** A fleet whose ticks come when the test says, as if the scheduler had been away for a day. */
async function useTicking(env?, own?) {
  const fleet = await useEngine(env, own);
  fleet.start(startDispatcher, startWorker);
  async function tick() {
    await fleet.sql(`update jobfleet.schedules set due_at = now() - interval '1 day' where due_at is not null`);
    await Promise.all(Array.from({ length: 4 }, () => takeTicks(fleet.engine)));
  }
  const settled = () =>
    eventually(async () => {
      const runs = await fleet.runs();
      expect(runs.map(({ status }) => status)).not.toContain('running');
      return runs;
    });
  return { ...fleet, tick, settled, nextRun: async () => (await tick().then(settled)).at(-1) };
}

test('racing schedulers start one run for all the missed ticks, and none while the source is being read', async () => {
  const fleet = await useTicking();
  const at = checkpoint();
  const site = await useSite({ jobs: makeJobs(20), perPage: 10, faults: { 2: at.fault } });
  await fleet.schedule(site.url, HOURLY);
  await fleet.tick();
  await at.reached;
  await fleet.tick();
  expect(await fleet.runs()).toHaveLength(1);

  at.release();
  await fleet.settled();
  await takeTicks(fleet.engine);
  await fleet.settled();
  await takeTicks(fleet.engine);
  expect(await fleet.runs()).toMatchObject([
    { status: 'complete', added: 20, detailPages: 0 },
    { status: 'complete', added: 0 },
  ]);
  expect(await fleet.sql('select distinct run_id from jobfleet.pages')).toEqual([{ run_id: '2' }]);
});

test('when Redis drops between two ticks, the next tick runs, once', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const fleet = await useTicking({}, { redisUrl: redis.url });
  const site = await useSite({ jobs: makeJobs(5) });
  await fleet.schedule(site.url, HOURLY);
  await fleet.nextRun();
  await redis.restart();
  expect(await fleet.nextRun()).toMatchObject({ id: '2', status: 'complete' });
  expect(site.pagesAsked()).toEqual([1, 1]);
});

test('a schedule follows its employer from a home page to the list that it leads to', async () => {
  const fleet = await useTicking();
  const site = await useSite({ jobs: makeJobs(5) });
  await fleet.collect(site.url, { details: false });
  await fleet.schedule(site.origin, HOURLY);
  await fleet.nextRun();
  expect(await fleet.nextRun()).toMatchObject({ id: '3', status: 'complete', rows: 5, added: 0 });
  expect(await fleet.sources()).toMatchObject([{ url: site.url, schedule: 'every 1h', openPostings: 5 }]);
});

test('a source that cannot be started holds back no other', async () => {
  const fleet = await useTicking();
  const site = await useSite({ jobs: makeJobs(5) });
  await fleet.schedule([`${site.origin}/other`, site.url], HOURLY);
  await fleet.sql(
    `update jobfleet.schedules set due_at = now(), url = case source_id when 1 then url else 'http://[' end`,
  );
  await expect(takeTicks(fleet.engine)).rejects.toThrow(/Invalid URL/);
  expect(await fleet.settled()).toMatchObject([{ status: 'complete', rows: 5 }]);
});

test('a list that is stepped through in a tab stops at known rows too', async () => {
  const fleet = await useTicking();
  const { url } = await useServer(scriptedSite({ kind: 'encoded', jobs: makeJobs(30), perPage: 10 }).handler);
  await fleet.schedule(`${url}/jobs`, { ...HOURLY, sweep: 86_400_000 });
  expect(await fleet.nextRun()).toMatchObject({ via: 'browser', stopReason: 'end_of_list', rows: 30 });
  expect(await fleet.nextRun()).toMatchObject({ stopReason: 'known_rows', rows: 10, closed: 0 });
});

test('a run that awaits a person has its page tried once at each tick, and goes on when the wall is gone', async () => {
  const fleet = await useTicking();
  const site = await useSite({ jobs: makeJobs(20), perPage: 10, faults: { 2: faults.wall() } });
  await fleet.schedule(site.url, HOURLY);
  await fleet.nextRun();
  expect(await fleet.nextRun()).toMatchObject({ id: '1', status: 'awaiting_human' });
  site.change({ faults: {} });
  expect(await fleet.nextRun()).toMatchObject({ id: '1', status: 'complete', rows: 20 });
  expect(site.pagesAsked()).toEqual([1, 2, 2, 2]);
});

test('a date-sorted source stops at known rows and closes nothing; a failure or its age brings a sweep', async () => {
  const fleet = await useTicking();
  const jobs = makeJobs(55);
  const site = await useSite({ jobs: jobs.slice(15), perPage: 10 });
  await fleet.schedule(site.url, { ...HOURLY, sweep: 86_400_000 });
  expect(await fleet.nextRun()).toMatchObject({ stopReason: 'end_of_list', pages: 4 });

  site.change({ jobs: jobs.slice(3, -2) });
  const quick = { status: 'complete', stopReason: 'known_rows', closed: 0 };
  expect(await fleet.nextRun()).toMatchObject({ ...quick, pages: 3, added: 12 });
  expect(await fleet.nextRun()).toMatchObject({ ...quick, pages: 1, message: expect.stringMatching(/closes nothing/) });

  await fleet.sql(`update jobfleet.sources set swept_at = now() - interval '2 days'`);
  expect(await fleet.nextRun()).toMatchObject({ stopReason: 'end_of_list', pages: 5, closed: 0 });
  site.change({ faults: { 1: faults.times(1, faults.status(404)) } });
  expect(await fleet.nextRun()).toMatchObject({ status: 'failed' });
  expect(await fleet.nextRun()).toMatchObject({ stopReason: 'end_of_list', closed: 2 });
});

test('a machine with no link keeps the ticks of outside sources, and runs those on loopback', async () => {
  const fleet = await useTicking();
  const site = await useSite({ jobs: makeJobs(5) });
  fleet.engine.connectivity = createConnectivity({}, () => ({}));
  await fleet.schedule([site.url, 'https://careers.example/jobs'], HOURLY);
  await fleet.nextRun();
  const [near, far] = await fleet.sources();
  expect([near.status, far.status]).toEqual(['complete', null]);
  expect(Date.parse(far.nextDueAt)).toBeLessThan(Date.now());
});

test('when every host falls silent at once, runs wait, spend nothing and open no breaker', async () => {
  const fleet = await useTicking({ JOBFLEET_BREAKER_PAUSE: '200ms', JOBFLEET_BREAKER_FAILURES: '1' });
  const resolver = { online: true, refusals: 0 };
  async function lookup() {
    if (resolver.online) return ['127.0.0.1'];
    resolver.refusals++;
    throw Object.assign(new Error('offline'), { code: 'ENOTFOUND' });
  }
  const reconnect = () => {
    fleet.engine.client = createClient({ env: {}, lookup });
    onTestFinished(fleet.engine.client.close);
  };
  const link = { lan: [{ internal: false, address: '192.168.1.2' }] };
  fleet.engine.connectivity = createConnectivity({}, () => link as never);
  reconnect();
  const sites = await Promise.all([1, 2].map((seed) => useSite({ jobs: makeJobs(5, { seed }) })));
  const urls = sites.map(({ url }, index) => url.replace('127.0.0.1', `site${index}.example`));
  await fleet.schedule(urls, HOURLY);
  await fleet.nextRun();

  resolver.online = false;
  reconnect();
  await fleet.tick();
  await eventually(() => expect(resolver.refusals).toBeGreaterThan(12));
  resolver.online = true;
  expect((await fleet.settled()).map(({ status }) => status)).toEqual(Array(4).fill('complete'));
  expect(fleet.transitions).toEqual([]);
});

test('a source with no complete run for three intervals is stale, unless it is paused', async () => {
  const fleet = await useTicking();
  const site = await useSite({ jobs: makeJobs(5) });
  await fleet.schedule(site.url, HOURLY);
  await fleet.sql(`update jobfleet.schedules set active_since = now() - interval '4 hours'`);
  expect(await fleet.sources()).toMatchObject([{ stale: true }]);
  expect(await countStaleSources(fleet.db)).toBe(1);

  const sources = await requireSources(fleet.db, [site.url]);
  await setPaused(fleet.db, sources, true);
  expect(await fleet.nextRun()).toBeUndefined();
  expect(await fleet.sources()).toMatchObject([{ stale: false, paused: true, nextDueAt: null }]);
  await setPaused(fleet.db, sources, false);
  await fleet.nextRun();
  await fleet.sql(`update jobfleet.schedules set active_since = now() - interval '4 hours'`);
  expect(await fleet.sources()).toMatchObject([{ stale: false, status: 'complete', recentRuns: [{ rows: 5 }] }]);
});

test('removing a source cancels its run and keeps its jobs, and collecting it brings it back', async () => {
  const fleet = await useTicking();
  const at = checkpoint();
  const site = await useSite({ jobs: makeJobs(20), perPage: 10, faults: { 2: at.fault } });
  await fleet.schedule(site.url, HOURLY);
  await fleet.tick();
  await at.reached;
  await removeSources(fleet.db, [1]);
  at.release();
  expect(await fleet.nextRun()).toMatchObject({ id: '1', status: 'cancelled' });
  expect(await fleet.sources()).toEqual([]);
  expect(await fleet.sql('select from jobfleet.jobs where closed_at is null')).toHaveLength(10);
  await fleet.collect(site.url, { details: false });
  expect(await fleet.sources()).toMatchObject([{ schedule: null, openPostings: 20 }]);
  expect(await removeSources(fleet.db, [1], { closeJobs: true })).toBe(20);
});

test('pruning drops an old kept page, unless its run is still the latest', async () => {
  const fleet = await useTicking();
  await fleet.schedule((await useSite({ jobs: makeJobs(5) })).url, HOURLY);
  await fleet.nextRun();
  await fleet.nextRun();
  await fleet.sql(`insert into jobfleet.artefacts select id, url, '', now() - interval '8 days' from jobfleet.runs`);
  await prune(fleet.db);
  expect(await fleet.sql('select run_id from jobfleet.artefacts')).toEqual([{ run_id: '2' }]);
});

test("warns when a provider's pace cannot meet its tenants' schedule", async () => {
  const fleet = await useEngine({ JOBFLEET_RATE: '2' });
  const boards = Array.from({ length: 240 }, (_, index) => `https://jobs.lever.co/firm${index}`);
  await fleet.schedule(boards, { every: '1m' });
  expect(await paceWarnings(fleet.db, fleet.engine.settings)).toEqual([
    expect.stringMatching(/ats:lever cannot meet the schedule of its 240 sources.* 2\.0 times/),
  ]);
  await fleet.schedule(boards, { cron: '*/5 * * * *' });
  expect(await paceWarnings(fleet.db, fleet.engine.settings)).toEqual([]);
});
