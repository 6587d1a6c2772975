import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_RUN_OPTIONS, type Job, readSettings } from '@jobfleet/core';
import { type Collected, collect, type Engine } from '@jobfleet/harvest';
import { listingSite, makeJobs, type Served, serve } from '@jobfleet/practice';
import { listJobs } from '@jobfleet/store/query/list-jobs';
import { jobView, writeListing } from '../output/index.ts';
import { say } from '../say.ts';
import { harvestAndReport } from './collect.ts';

const SHOWN = 12;

/** Three employers, each with its own markup, and a job board that repeats some of their jobs. */
function startSites(): Promise<Served[]> {
  const employers = [60, 35, 8].map((count, seed) => makeJobs(count, { seed: seed + 1 }));
  const board = employers.flatMap((jobs) => jobs.slice(0, 8));
  return Promise.all(
    [...employers, board].map((jobs, seed) => serve(listingSite({ jobs, seed, perPage: 20 }).handler)),
  );
}

async function showJobs({ store }: Engine, { runs }: Collected): Promise<void> {
  const jobs: Job[] = [];
  for await (const job of listJobs(store.db, { sort: 'oldest' })) jobs.push(job);
  say(`\n${runs.reduce((sum, { rows }) => sum + rows, 0)} postings are ${jobs.length} jobs. The first few:`);
  await writeListing(jobs.slice(0, SHOWN), jobView, 'table');
}

export async function runDemo({ out }: { out?: string }): Promise<void> {
  const home = await mkdtemp(join(tmpdir(), 'jobfleet-demo-'));
  const settings = readSettings({ JOBFLEET_HOME: home });
  const sites = await startSites();
  const urls = sites.map(({ url }) => `${url}/jobs`);
  const options = { ...DEFAULT_RUN_OPTIONS, rate: 0, allowHosts: urls.map((url) => new URL(url).host) };
  say('Collecting from three practice careers sites, and a job board that repeats some of their jobs.');
  try {
    await harvestAndReport(
      settings,
      { work: true, out },
      (engine, waiting) =>
        collect(
          engine,
          urls.map((text) => ({ text })),
          options,
          waiting,
        ),
      showJobs,
    );
  } finally {
    await Promise.all(sites.map((site) => site.close()));
    await rm(home, { recursive: true, force: true });
  }
}
