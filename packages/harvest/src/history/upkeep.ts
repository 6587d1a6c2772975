import { type Db, transaction } from '@jobfleet/store';
import { addPages } from '@jobfleet/store/pages/add-pages';
import { takeImported } from '@jobfleet/store/postings/check-postings';
import { closeLapsed } from '@jobfleet/store/postings/close-lapsed';
import { insertRuns, lockForNewRuns, type RunTerms, reopenRuns } from '@jobfleet/store/runs/open-runs';
import type { Engine } from '../engine.ts';
import { repeat, type Service } from '../repeat.ts';
import { runOptionsOf } from '../run-options.ts';
import { DAY_MS, planCheck } from './plan-checks.ts';

/** A `collect` was asked for something else, so it takes on little: 20 seconds' worth if all are on one host. */
export const IMPORT_CHECKS = { byCollect: 40, byScheduler: 500 };
const IMPORT_REST_MS = 7 * DAY_MS;
const UPKEEP_EVERY_MS = 10 * 60_000;

/** Starts runs that look at the pages of imported postings which have been unseen and unchecked for a week. */
export function startImportChecks(db: Db, limit: number, terms: RunTerms): Promise<number[]> {
  return transaction(db, async (tx) => {
    const due = await takeImported(tx, { unseenMs: IMPORT_REST_MS, restMs: IMPORT_REST_MS, limit });
    if (due.length === 0) return [];
    const sourceIds = [...new Set(due.map(({ sourceId }) => sourceId))];
    const unfinished = await lockForNewRuns(tx, sourceIds);
    await reopenRuns(tx, [...unfinished.values()], terms);
    const fresh = sourceIds.filter((id) => !unfinished.has(id)).map((sourceId) => ({ sourceId, url: '' }));
    const runIds = new Map([...unfinished, ...(await insertRuns(tx, fresh, terms))]);
    await addPages(
      tx,
      due.flatMap((posting) => planCheck(runIds.get(posting.sourceId) as number, posting)),
    );
    return [...runIds.values()];
  });
}

/** Closes what has expired or gone unconfirmed by `time`. */
export function closeLapsedBy({ store, settings }: Engine, time: number): ReturnType<typeof closeLapsed> {
  return closeLapsed(store.db, new Date(Math.max(0, time - settings.unconfirmedAfterMs)));
}

/** Tends the postings that no run can prove absent. Any number of schedulers may do it at once. */
export function startUpkeep(engine: Engine): Service {
  return repeat(engine, 'tending unlisted postings', UPKEEP_EVERY_MS, async () => {
    await closeLapsedBy(engine, Date.now());
    const terms = { options: runOptionsOf({}, engine.settings), urgent: false, attended: false };
    await startImportChecks(engine.store.db, IMPORT_CHECKS.byScheduler, terms);
  });
}
