import { gt } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { postings } from '../schema/index.ts';
import { transaction } from '../transaction.ts';
import { BATCH, type DeriveCounts, rederiveJobs } from './derive-jobs.ts';

export interface RederiveProgress extends DeriveCounts {
  done: number;
  total: number;
}

/** Derives every job again from the stored postings. Each batch commits alone, so harvests go on beside it. */
export async function rederiveAll(
  db: Db,
  onProgress?: (progress: RederiveProgress) => void,
): Promise<RederiveProgress> {
  const progress = { done: 0, total: await db.$count(postings), opened: 0, merged: 0 };
  for (let after = 0; progress.done < progress.total; ) {
    const batch = await db
      .select({ id: postings.id })
      .from(postings)
      .where(gt(postings.id, after))
      .orderBy(postings.id)
      .limit(BATCH);
    const ids = batch.map(({ id }) => id);
    if (ids.length === 0) break;
    const { opened, merged } = await transaction(db, (tx) => rederiveJobs(tx, ids));
    after = Math.max(...ids);
    progress.done = Math.min(progress.total, progress.done + ids.length);
    progress.opened += opened;
    progress.merged += merged;
    onProgress?.({ ...progress });
  }
  return progress;
}
