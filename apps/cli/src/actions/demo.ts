import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { counted, readSettings, type Settings } from '@jobfleet/core';
import { type Collected, collect, type Engine, openEngine, together } from '@jobfleet/harvest';
import { startHeartbeat } from '@jobfleet/harvest/daemon/heartbeat';
import { runOptionsOf } from '@jobfleet/harvest/run-options';
import { listingSite, makeJobs, type Served, serve } from '@jobfleet/practice';
import { facetJobs, searchJobs } from '@jobfleet/store/query/index';
import { jobView, writeListing } from '../output/index.ts';
import { say } from '../say.ts';
import { stopSignal } from '../stop-signal.ts';
import { harvestAndReport } from './collect.ts';

const SHOWN = 12;

/** Three employers, each with its own markup, and a job board that repeats some of their jobs. */
function startSites(): Promise<Served[]> {
  const employers = [60, 35, 8].map((count, seed) => makeJobs(count, { seed: seed + 1, today: new Date() }));
  const board = employers.flatMap((jobs) => jobs.slice(0, 8));
  return Promise.all(
    [...employers, board].map((jobs, seed) => serve(listingSite({ jobs, seed, perPage: 20 }).handler)),
  );
}

async function showJobs({ store: { db } }: Engine, { runs }: Collected): Promise<void> {
  const postings = runs.reduce((sum, { rows }) => sum + rows, 0);
  say(`\n${counted(postings, 'posting')} are ${counted((await facetJobs(db)).total, 'job')}. The latest few:`);
  await writeListing((await searchJobs(db, { sort: 'posted', limit: SHOWN })).jobs, jobView, 'table');
}

async function serveDashboard(settings: Settings): Promise<void> {
  const { startServer } = await import('@jobfleet/server');
  const stopped = once(stopSignal(), 'abort');
  const engine = await openEngine(settings);
  const server = await startServer(engine, { port: 0, graceMs: 0 });
  const services = together(server, startHeartbeat(engine, ['server', 'scheduler', 'worker']));
  say(`\nThe dashboard is at ${server.url} until you press Ctrl-C. The demo's store is then deleted.`);
  // Where no browser can be opened, the address above is enough.
  if (process.stdout.isTTY) (await (await import('open')).default(server.url)).on('error', () => {});
  await stopped;
  await services.stop();
  await engine.close();
}

export async function runDemo({ out, serve = process.stdout.isTTY }: { out?: string; serve?: boolean }): Promise<void> {
  const home = await mkdtemp(join(tmpdir(), 'jobfleet-demo-'));
  const sites = await startSites();
  const hosts = sites.map(({ url }) => new URL(url).host).join();
  // A proxy would not know these sites.
  Object.assign(process.env, { no_proxy: hosts, NO_PROXY: hosts });
  const settings = readSettings({ JOBFLEET_HOME: home, JOBFLEET_ALLOW_HOSTS: hosts });
  const targets = sites.map(({ url }) => ({ text: `${url}/jobs` }));
  const options = runOptionsOf({ rate: 0 }, settings);
  say('Collecting from three practice careers sites, and a job board that repeats some of their jobs.');
  try {
    await harvestAndReport(
      settings,
      { work: true, out },
      (engine, waiting) => collect(engine, targets, options, waiting),
      showJobs,
    );
    if (serve && !process.exitCode) await serveDashboard(settings);
  } finally {
    await Promise.all(sites.map((site) => site.close()));
    await rm(home, { recursive: true, force: true });
  }
}
