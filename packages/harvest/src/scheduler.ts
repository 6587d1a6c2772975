import type { Stop } from '@jobfleet/core';
import { dispatchPages, gatesWithPendingPages } from '@jobfleet/store/pages/dispatch-pages';
import { recoverPages } from '@jobfleet/store/pages/leases';
import { findStuckRuns, type StuckRun } from '@jobfleet/store/runs/find-stuck-runs';
import type { Engine } from './engine.ts';
import { offerPages } from './offer-pages.ts';
import { repeat, type Service, together } from './repeat.ts';
import { finishRun } from './runs/finish-run.ts';

const DISPATCH_EVERY_MS = 400;
const RECOVER_EVERY_MS = 2000;

function stopOf({ drained, shut }: StuckRun): Stop | undefined {
  if (drained) return undefined;
  const message = shut
    ? `${shut.gate} wants no requests until ${new Date(shut.until).toISOString()}, which is too long to wait.`
    : 'The run reached its deadline.';
  return { reason: 'deadline', message };
}

/**
 * Queues the pages that have become due, takes back what dead workers or the queue dropped, and ends the runs that
 * cannot go on. Every step is safe to repeat, so any number of schedulers may run.
 */
export function startScheduler(engine: Engine): Service {
  const { db } = engine.store;
  return together(
    repeat(engine, 'dispatching pages', DISPATCH_EVERY_MS, async () => {
      await offerPages(engine, await dispatchPages(db, await gatesWithPendingPages(db)));
    }),
    repeat(engine, 'recovering work', RECOVER_EVERY_MS, async () => {
      await offerPages(engine, await recoverPages(db));
      for (const run of await findStuckRuns(db)) {
        const ended = await finishRun(db, run.id, stopOf(run));
        if (ended) engine.events.emit('runEnded', ended);
      }
    }),
  );
}
