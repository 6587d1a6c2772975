import { ConflictError, NotFoundError } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { findStoredRun } from '@jobfleet/store/runs/list-runs';
import { finishRun } from './finish-run.ts';

export function noSuchRun(runId: number): NotFoundError {
  return new NotFoundError(`There is no run ${runId}. List them with: jobfleet runs`);
}

/** Ends an unfinished run. Its rows stay, and it closes nothing. */
export async function cancelRun(db: Db, runId: number): Promise<void> {
  if (await finishRun(db, runId, { reason: 'cancelled', message: 'Cancelled by hand.' })) return;
  const run = await findStoredRun(db, runId);
  throw run ? new ConflictError(`Run ${runId} has already ended: it is ${run.status}.`) : noSuchRun(runId);
}
