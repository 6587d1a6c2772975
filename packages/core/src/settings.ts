import { resolve } from 'node:path';
import envPaths from 'env-paths';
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

/** Reads a number of zero or more; `name` is the option or variable to blame. */
export function parseAmount(text: string, name: string): number {
  const amount = text.trim() === '' ? Number.NaN : Number(text);
  if (!Number.isFinite(amount) || amount < 0)
    throw new UsageError(`${name} must be a number, 0 or more; got "${text}".`);
  return amount;
}

export function parseList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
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
