import type { Settings } from '@jobfleet/core';
import { startWorker, type WorkerOptions } from '@jobfleet/harvest';
import { runDaemon } from '@jobfleet/harvest/daemon';

export function runWorker(settings: Settings, options: WorkerOptions, signal: AbortSignal): Promise<void> {
  return runDaemon('worker', settings, signal, (engine) => startWorker(engine, options));
}
