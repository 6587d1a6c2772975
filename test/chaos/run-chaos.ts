import { setTimeout as sleep } from 'node:timers/promises';
import { addSources, planOf, requireSources, setPaused } from '@jobfleet/harvest/sources/index';
import { seededRandom } from '@jobfleet/practice';
import { audit, busiestSpan } from './audit.ts';
import { FAULTS, type Stage } from './faults.ts';
import { type Fleet, startFleet } from './fleet.ts';
import { PACED_RATE, type Site, startSites } from './sites.ts';
import { until } from './until.ts';
import { watchPickUp } from './watch-pick-up.ts';

export const PICK_UP_LIMIT_MS = 30_000;
export const SPAN_MS = 5000;
/** Requests that a gate has let through reach the site late, and so together, when their worker is held up. */
const STRAGGLERS = 8;
export const SPAN_LIMIT = (PACED_RATE * SPAN_MS) / 1000 + STRAGGLERS;

const GAP_MS = { least: 500, most: 2500 };
const SETTLE_LIMIT_MS = 240_000;
/** A paged list closes a job when two complete runs in a row miss it. */
const RUNS_TO_SETTLE = 2;

export interface Tally {
  faults: Record<string, number>;
  runs: Record<string, number>;
  jobs: { open: number; replaced: number };
  longestPickUpMs: number;
  /** At the paced site, within `SPAN_MS`. */
  mostRequests: number;
  /** What went wrong. Empty when the suite has passed. */
  failures: string[];
}

const listOf = ({ url }: Site) => `${url}/jobs`;

async function schedule({ store, settings }: Fleet, site: Site): Promise<void> {
  // Reading every job's page in every run keeps the paced site's gate busy.
  const detailAge = site.kind === 'paced' ? 0 : undefined;
  const timeout = site.kind === 'browser' ? 10_000 : 3000;
  const plan = planOf({ every: '2s', rate: site.rate, timeout, detailAge }, settings);
  await addSources(store.db, [{ text: listOf(site) }], plan);
}

/** Waits until every source has had this many complete runs that began after now, the last with no failed page. */
function completeRuns({ store: { pool } }: Fleet, sources: number, count: number): Promise<boolean | undefined> {
  const from = new Date();
  const query = `
    select from jobfleet.runs where status = 'complete' and started_at > $1 group by source_id
    having count(*) >= $2 and bool_or(message not like '%failed%')`;
  return until(SETTLE_LIMIT_MS, async () => (await pool.query(query, [from, count])).rows.length === sources);
}

async function settle(fleet: Fleet, sites: Site[]): Promise<void> {
  const { db, pool } = fleet.store;
  await completeRuns(fleet, sites.length, RUNS_TO_SETTLE);
  // A source that was failing for long has lost most of its jobs since, and that needs a run an hour later.
  const passAnHour = `update jobfleet.sources set mass_loss_at = now() - interval '2 hours' where mass_loss_at is not null`;
  await until(SETTLE_LIMIT_MS, async () => !(await pool.query(passAnHour)).rowCount);
  await setPaused(db, await requireSources(db, sites.map(listOf)), true);
  await until(
    SETTLE_LIMIT_MS,
    async () => !(await pool.query('select from jobfleet.runs where ended_at is null')).rowCount,
  );
}

/** Strikes in shuffled rounds of every kind, so that even a short suite has them all. Jobs come and go meanwhile. */
async function strike(stage: Stage, count: number, onFault?: (name: string) => void): Promise<Tally['faults']> {
  const { random, sites } = stage;
  const struck = Object.fromEntries(Object.keys(FAULTS).map((name) => [name, 0]));
  const round: string[] = [];
  for (let done = 0; done < count; done++) {
    if (round.length === 0) round.push(...random.shuffle(Object.keys(FAULTS)));
    const name = round.pop() as string;
    const site = random.pick(sites);
    site.replace(random.below(site.jobs.length));
    await FAULTS[name]?.(stage);
    struck[name] = (struck[name] ?? 0) + 1;
    onFault?.(name);
    await sleep(GAP_MS.least + random.below(GAP_MS.most - GAP_MS.least));
  }
  await Promise.all(stage.lasting);
  return struck;
}

async function judge({ fleet, sites }: Stage, faults: Tally['faults'], longestPickUpMs: number): Promise<Tally> {
  const { rows } = await fleet.store.pool.query(
    'select status, count(*)::int from jobfleet.runs group by 1 order by 1',
  );
  const mostRequests = busiestSpan(sites.find(({ kind }) => kind === 'paced')?.requests ?? [], SPAN_MS);
  const breaches = Object.entries(await audit(fleet.store, sites)).filter(([, count]) => count > 0);
  return {
    faults,
    runs: Object.fromEntries(rows.map(({ status, count }) => [status, count])),
    jobs: { open: sites.flatMap(({ jobs }) => jobs).length, replaced: sites.flatMap(({ gone }) => gone).length },
    longestPickUpMs,
    mostRequests,
    failures: [
      ...fleet.deaths,
      ...breaches.map(([name, count]) => `${name}: ${count}`),
      ...(longestPickUpMs > PICK_UP_LIMIT_MS ? [`Lost work waited ${longestPickUpMs} ms.`] : []),
      ...(mostRequests > SPAN_LIMIT ? [`One host had ${mostRequests} requests in ${SPAN_MS} ms.`] : []),
    ],
  };
}

export interface ChaosOptions {
  count: number;
  /** Fixes the order of the faults and what they strike; the fleet's own timing still varies. */
  seed: number;
  /** For the processes' logs. */
  folder: string;
  onFault?(name: string): void;
}

/** Harvests five sites on schedules through `count` faults, lets the fleet settle, and checks what it has stored. */
export async function runChaos({ count, seed, folder, onFault }: ChaosOptions): Promise<Tally> {
  const [fleet, sites] = await Promise.all([startFleet(folder), startSites()]);
  try {
    const warm = completeRuns(fleet, sites.length, 1);
    for (const site of sites) await schedule(fleet, site);
    await warm;
    const stage = { fleet, sites, random: seededRandom(seed), lasting: [] };
    const longestPickUp = watchPickUp(fleet.store);
    const faults = await strike(stage, count, onFault);
    await settle(fleet, sites);
    return await judge(stage, faults, longestPickUp());
  } finally {
    await Promise.all([fleet.stop(), ...sites.map((site) => site.close())]);
  }
}
