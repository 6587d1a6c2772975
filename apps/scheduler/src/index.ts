import type { Settings } from '@jobfleet/core';
import { runDaemon } from '@jobfleet/harvest/daemon';
import { startScheduler } from '@jobfleet/harvest/scheduler';

export function runScheduler(settings: Settings, signal: AbortSignal): Promise<void> {
  return runDaemon({ name: 'scheduler', roles: ['scheduler'], start: startScheduler }, settings, signal);
}
