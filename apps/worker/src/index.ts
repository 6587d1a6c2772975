import type { Settings } from '@jobfleet/core';
import { startWorker, type WorkerOptions } from '@jobfleet/harvest';
import { type Daemon, runDaemon } from '@jobfleet/harvest/daemon';

export function runWorker(settings: Settings, options: WorkerOptions, signal: AbortSignal): Promise<void> {
  const start: Daemon['start'] = (engine, { graceMs }) => startWorker(engine, { ...options, graceMs });
  return runDaemon({ name: 'worker', roles: ['worker'], start }, settings, signal);
}
