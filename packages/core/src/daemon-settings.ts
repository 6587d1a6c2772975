import { parseDuration, parsePort } from './amounts.ts';
import { UsageError } from './errors.ts';
import type { Env } from './settings.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const DRAIN_RANGE_MS = { least: 1000, most: 3_600_000 };

/** For the commands that run until they are stopped. */
export interface DaemonSettings {
  logLevel: (typeof LOG_LEVELS)[number];
  /** The most that may pass between a stop signal and the end of the process. */
  drainMs: number;
  /** Where `/metrics`, `/healthz` and `/readyz` are served; nowhere without a port. */
  metricsHost: string;
  metricsPort?: number;
}

export function parseDrain(text: string, name: string): number {
  const ms = parseDuration(text, name);
  if (ms >= DRAIN_RANGE_MS.least && ms <= DRAIN_RANGE_MS.most) return ms;
  throw new UsageError(`${name} must be from 1s to 1h; got "${text}".`);
}

function readLogLevel(text: string): DaemonSettings['logLevel'] {
  const level = LOG_LEVELS.find((name) => name === text.trim().toLowerCase());
  if (level) return level;
  throw new UsageError(`JOBFLEET_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}; got "${text}".`);
}

export function readDaemonSettings(env: Env): DaemonSettings {
  const port = env.JOBFLEET_METRICS_PORT?.trim();
  return {
    logLevel: readLogLevel(env.JOBFLEET_LOG_LEVEL || 'info'),
    drainMs: parseDrain(env.JOBFLEET_DRAIN || '20s', 'JOBFLEET_DRAIN'),
    metricsHost: env.JOBFLEET_METRICS_HOST?.trim() || '127.0.0.1',
    metricsPort: port ? parsePort(port, 'JOBFLEET_METRICS_PORT') : undefined,
  };
}
