import { setTimeout as sleep } from 'node:timers/promises';
import { faults, type Random } from '@jobfleet/practice';
import { LEASE_MS } from '@jobfleet/store/pages/leases';
import { Redis } from 'ioredis';
import { processTree, readStat } from '../bench/process-tree.ts';
import type { Daemon, Fleet } from './fleet.ts';
import type { Site } from './sites.ts';
import { until } from './until.ts';

export interface Stage {
  fleet: Fleet;
  sites: Site[];
  random: Random;
  /** Faults that go on while others strike. */
  lasting: Promise<unknown>[];
}

const FROZEN_MS = LEASE_MS + 5000;

/** A worker that is awake and, if one comes to hold a page soon, one that does. */
async function busyWorker({ fleet, random }: Stage): Promise<Daemon> {
  const awake = random.shuffle(fleet.workers).filter(({ frozen }) => !frozen);
  const busy = await until(5000, async () => {
    const { rows } = await fleet.store.pool.query(`select worker from jobfleet.pages where state = 'leased'`);
    return awake.find(({ pid }) => rows.some(({ worker }) => worker.includes(`-${pid}-`)));
  });
  return busy ?? (awake[0] as Daemon);
}

async function freezeWorker(stage: Stage): Promise<void> {
  if (stage.fleet.workers.filter(({ frozen }) => !frozen).length === 1) await Promise.all(stage.lasting);
  const worker = await busyWorker(stage);
  worker.frozen = true;
  worker.signal('SIGSTOP');
  const woken = sleep(FROZEN_MS).then(() => {
    worker.signal('SIGCONT');
    worker.frozen = false;
  });
  stage.lasting.push(woken);
}

async function flushRedis({ fleet }: Stage): Promise<void> {
  const redis = new Redis(fleet.redis.url);
  await redis.flushall().finally(() => redis.disconnect());
}

/** The only process that a worker starts is its browser. */
async function killChromium({ fleet }: Stage): Promise<void> {
  const browserOf = ({ pid }: Daemon) =>
    processTree([pid])
      .members()
      .find((member) => member !== pid && readStat(member)?.running);
  const browser = await until(120_000, () => fleet.workers.map(browserOf).find(Boolean));
  if (!browser) throw new Error('No worker started a browser, so none could be killed.');
  process.kill(browser, 'SIGKILL');
}

function atSite(fault: faults.Fault, most: number): (stage: Stage) => void {
  return ({ sites, random }) => random.pick(sites).misbehave(1 + random.below(most), fault);
}

export const FAULTS: Record<string, (stage: Stage) => unknown> = {
  'kill -9 of a worker': async (stage) => (await busyWorker(stage)).killAndReplace(),
  'kill -9 of a scheduler': ({ fleet, random }) => random.pick(fleet.schedulers).killAndReplace(),
  'worker frozen past its lease': freezeWorker,
  FLUSHALL: flushRedis,
  'Redis restart': ({ fleet }) => fleet.redis.restart(),
  'Postgres restart': ({ fleet }) => fleet.postgres.restart(),
  'kill -9 of Chromium': killChromium,
  'site resets': atSite(faults.reset(), 7),
  'site hangs': atSite(faults.hang(), 2),
  'site trickles': atSite(faults.trickle(), 2),
  'site throttles': atSite(faults.retryAfter(1), 3),
};
