import type { Settings } from '@jobfleet/core';
import { type Daemon, runDaemon } from '@jobfleet/harvest/daemon';
import { together } from '@jobfleet/harvest/repeat';
import { startScheduler } from '@jobfleet/harvest/scheduler';
import { startSearchChores } from '@jobfleet/harvest/searches/search-chores';

export function runScheduler(settings: Settings, signal: AbortSignal): Promise<void> {
  const start: Daemon['start'] = (engine) => together(startScheduler(engine), startSearchChores(engine));
  return runDaemon({ name: 'scheduler', roles: ['scheduler'], start }, settings, signal);
}
