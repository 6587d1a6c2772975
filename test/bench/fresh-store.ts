import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startPostgres, startRedis } from '../services/index.ts';
import { checkRows } from './check-rows.ts';
import { type Command, measure, type Usage } from './measure.ts';
import type { Sites } from './sites/start-sites.ts';
import type { Bench, Mode } from './workload.ts';

const JOBFLEET = new URL('../../dist/jobfleet.js', import.meta.url);
const FLAT_OUT = ['--rate', '0', '--no-details', '--allow-host', '127.0.0.0/8'];

async function startFleet(bench: Bench) {
  const postgres = await startPostgres({ durable: true });
  bench.atEnd(postgres.stop);
  const redis = await startRedis();
  bench.atEnd(redis.stop);
  return {
    env: { JOBFLEET_DATABASE_URL: postgres.url, JOBFLEET_REDIS_URL: redis.url },
    pids: [postgres.pid, redis.pid],
  };
}

/** An existing, empty store, and the built command pointed at it. */
export async function freshStore(bench: Bench, mode: Mode) {
  const folder = await mkdtemp(join(bench.folder, mode));
  const fleet = mode === 'fleet' ? await startFleet(bench) : undefined;
  const env = { JOBFLEET_HOME: join(folder, 'home'), ...fleet?.env };
  const command = (...args: string[]): Command => ({
    program: process.execPath,
    args: [fileURLToPath(JOBFLEET), ...args],
    env,
  });

  /** Times the whole `collect` command, and then checks what the store holds. */
  async function collect(sites: Sites, ...options: string[]): Promise<Usage> {
    const urls = sites.targets.map((target) => target.url);
    const call = command('collect', ...urls, ...FLAT_OUT, ...options);
    const usage = await measure({ ...call, env: { ...env, ...sites.env } }, fleet?.pids);
    const output = join(folder, 'jobs.jsonl');
    await measure({ ...command('jobs', '--format', 'jsonl'), output });
    await checkRows(`jobfleet (${mode})`, output, sites.truthPath);
    return usage;
  }

  await measure(command('jobs'));
  return { command, collect };
}
