import { UsageError } from '@jobfleet/core';
import type { Db } from '../db.ts';
import { type Change, latestCursor, readChanges } from '../jobs/change-log.ts';
import { type DatasetJob, toDatasetJob } from './dataset-job.ts';
import { loadJobs } from './load-jobs.ts';

export interface FeedEntry extends Change {
  /** The job as it is now, which may be later than the change. Null if the id is no longer a job's. */
  job: DatasetJob | null;
}

export interface FeedRequest {
  after?: number;
  limit?: number;
  /** The record type; job by default. */
  type?: string;
}

const BATCH = 500;

/** The changes after a cursor, oldest first, up to the last that was committed before the call. */
export async function* listChanges(db: Db, request: FeedRequest = {}): AsyncGenerator<FeedEntry> {
  let { after = 0, limit = Infinity, type = 'job' } = request;
  const latest = await latestCursor(db);
  if (after > latest)
    throw new UsageError(`Cursor ${after} is not from this store, whose changes end at ${latest}. Export afresh.`);
  while (after < latest && limit > 0) {
    const changes = await readChanges(db, { after, limit: Math.min(BATCH, limit, latest - after) });
    const ids = changes.map(({ jobId }) => Number(jobId));
    const jobs = new Map((await loadJobs(db, ids)).map((job) => [String(job.id), job]));
    for (const change of changes) {
      const job = jobs.get(change.jobId);
      if (job && job.type !== type) continue;
      limit--;
      yield { ...change, job: job ? toDatasetJob(job) : null };
    }
    after = changes.at(-1)?.cursor ?? latest;
  }
}
