import { type Db, transaction } from '@jobfleet/store';
import { retirePostings } from '@jobfleet/store/postings/close-postings';
import { lockForNewRuns } from '@jobfleet/store/runs/open-runs';
import { lockSchedules, markRemoved } from '@jobfleet/store/schedules/save-schedules';
import { finishRun } from '../runs/finish-run.ts';

/**
 * Takes sources off the list and cancels their runs. Their jobs and history stay, and the jobs stay open unless
 * `closeJobs` is set. Returns how many postings were closed.
 */
export async function removeSources(db: Db, sourceIds: number[], { closeJobs = false } = {}): Promise<number> {
  const unfinished = await transaction(db, async (tx) => {
    await lockSchedules(tx, sourceIds);
    const runIds = await lockForNewRuns(tx, sourceIds);
    await markRemoved(tx, sourceIds);
    return runIds;
  });
  for (const runId of unfinished.values())
    await finishRun(db, runId, { reason: 'cancelled', message: 'Its source was removed.' });
  let closed = 0;
  if (closeJobs) for (const id of sourceIds) closed += await transaction(db, (tx) => retirePostings(tx, id));
  return closed;
}
