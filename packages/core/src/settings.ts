import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { parseAmount, parseList } from './amounts.ts';
import { UsageError } from './errors.ts';

export type Env = Record<string, string | undefined>;

export interface Settings {
  /** The folder of the embedded store. */
  home: string;
  /** Null in embedded mode. */
  fleet: { databaseUrl: string; redisUrl: string } | null;
  rate: number | null;
  allowHosts: string[];
}

function readFleet({ JOBFLEET_DATABASE_URL: databaseUrl, JOBFLEET_REDIS_URL: redisUrl }: Env): Settings['fleet'] {
  if (databaseUrl && redisUrl) return { databaseUrl, redisUrl };
  if (!databaseUrl && !redisUrl) return null;
  const missing = databaseUrl ? 'JOBFLEET_REDIS_URL' : 'JOBFLEET_DATABASE_URL';
  throw new UsageError(`Fleet mode needs ${missing} too. Set it, or unset both URLs to use the embedded store.`);
}

export function readSettings(env: Env = process.env): Settings {
  return {
    home: resolve(env.JOBFLEET_HOME || envPaths('jobfleet', { suffix: '' }).data),
    fleet: readFleet(env),
    rate: env.JOBFLEET_RATE ? parseAmount(env.JOBFLEET_RATE, 'JOBFLEET_RATE') : null,
    allowHosts: parseList(env.JOBFLEET_ALLOW_HOSTS ?? ''),
  };
}
