import type { Job } from '@jobfleet/core';
import type { Db } from '../db.ts';
import { writeCursor } from './cursor.ts';
import { findMatches, type Search, sortOf } from './find-matches.ts';
import { loadJobs, toJob } from './load-jobs.ts';

export interface JobPage {
  jobs: Job[];
  /** Null on the last page. */
  nextCursor: string | null;
}

const PAGE = 50;
const LARGEST_PAGE = 1000;

/** One page of matches. A cursor is a place in the order, so jobs that come or go meanwhile shift nothing. */
export async function searchJobs(db: Db, search: Search = {}): Promise<JobPage> {
  const limit = Math.min(search.limit ?? PAGE, LARGEST_PAGE);
  const found = await findMatches(db, search, limit + 1);
  const last = found.length > limit ? found[limit - 1] : undefined;
  const ids = found.slice(0, limit).map(({ id }) => id);
  return { jobs: (await loadJobs(db, ids)).map(toJob), nextCursor: last ? writeCursor(sortOf(search), last) : null };
}
