import type { Db } from '../db.ts';
import { rederiveJobs } from '../jobs/index.ts';
import { postings } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** Carries a change in these sources' names or labels into the jobs that they have given. */
export async function rederiveSources(tx: Db, sourceIds: number[]): Promise<void> {
  if (sourceIds.length === 0) return;
  const rows = await tx.select({ id: postings.id }).from(postings).where(among(postings.sourceId, sourceIds));
  await rederiveJobs(
    tx,
    rows.map(({ id }) => id),
  );
}
