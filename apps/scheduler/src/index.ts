import type { Settings } from '@jobfleet/core';
import { runDaemon } from '@jobfleet/harvest/daemon';
import { together } from '@jobfleet/harvest/repeat';
import { startScheduler } from '@jobfleet/harvest/scheduler';
import { startSearchChores } from '@jobfleet/harvest/searches/search-chores';

export function runScheduler(settings: Settings, signal: AbortSignal): Promise<void> {
  return runDaemon('scheduler', settings, signal, (engine) =>
    together(startScheduler(engine), startSearchChores(engine)),
  );
}
