import { faults, makeJobs } from '@jobfleet/practice';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkpoint, useSite } from '../../../test/e2e/kit/sites.ts';
import { freshHome } from '../../../test/services/fresh-home.ts';
import { openJobfleet, UsageError } from './index.ts';
import { settingsOf } from './settings-of.ts';

async function open(home = freshHome()) {
  const jobfleet = await openJobfleet({ home, rate: 0, allowHosts: ['127.0.0.1'] });
  onTestFinished(jobfleet.close);
  return jobfleet;
}

test('options beat the environment, and a misspelt one is refused', () => {
  vi.stubEnv('JOBFLEET_DATABASE_URL', 'postgres://127.0.0.1:1/none').stubEnv('JOBFLEET_ALLOW_HOSTS', '127.0.0.2');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(settingsOf({ home: '/data', allowHosts: [] })).toMatchObject({ home: '/data', fleet: null, allowHosts: [] });
  expect(() => settingsOf({ allowHost: [] })).toThrow('This takes home, fleet, rate, allowHosts');
});

test('closing during a harvest puts the run down, and the next program continues it', async () => {
  const [home, hold] = [freshHome(), checkpoint()];
  const site = await useSite({ jobs: makeJobs(30), perPage: 15, faults: { 2: hold.fault } });
  const first = await open(home);
  const collecting = first.collect(site.url, { details: false });
  await hold.reached;
  await first.close();
  const { runs } = await collecting;
  expect(runs).toMatchObject([{ status: 'running', rows: 15 }]);
  await expect(first.search()).rejects.toThrow('has been closed');

  hold.release();
  const onProgress = vi.fn();
  expect(await (await open(home)).resume(runs[0].id, { onProgress })).toMatchObject({ status: 'complete', rows: 30 });
  expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ ended: 1, rows: 30 }));
});

test('a failing site is a run that says why, in the order of the targets, and a wrong call rejects', async () => {
  const jobfleet = await open();
  const good = await useSite({ jobs: makeJobs(12) });
  const bad = await useSite({ jobs: [], faults: { 1: faults.status(403) } });
  const targets = [{ target: good.url, tags: ['mine'] }, 'ftp://127.0.0.1/jobs', bad.url];
  const { runs, refused } = await jobfleet.collect(targets, { details: false });
  expect(runs).toMatchObject([{ status: 'complete' }, { status: 'failed', stopReason: 'access_refused' }]);
  expect(refused).toMatchObject([{ target: 'ftp://127.0.0.1/jobs' }]);
  expect((await jobfleet.facets({ tag: 'mine' })).total).toBe(12);
  expect(await jobfleet.changes({ limit: 5 })).toMatchObject({ cursor: 5, more: true });
  await expect(jobfleet.search({ workplace: 'moon' })).rejects.toThrow(UsageError);

  const html = await (await fetch(good.url)).text();
  const asked = good.requests.length;
  expect((await jobfleet.extract(good.url, { html })).rows).toHaveLength(12);
  expect(good.requests).toHaveLength(asked);
});
