import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { runs, searchFields, searchWords } from '../schema/index.ts';
import { updateSearch } from './update-search.ts';

/** Short enough for a scheduler to stop soon. */
const SLICE_MS = 4000;

/** Scheduled runs do not count, since a busy fleet always has some. */
async function isSomeoneWaiting(db: Db): Promise<boolean> {
  const waiting = sql`status = 'running' and urgent and progress_at > now() - interval '10 seconds'`;
  return (await query(db, sql`select from ${runs} where ${waiting} limit 1`)).length > 0;
}

/** Indexes for a few seconds, so that searches need not. It gives way to a harvest that was started by hand. */
export async function indexInBackground(db: Db): Promise<void> {
  const deadline = Date.now() + SLICE_MS;
  const shouldStop = async () => Date.now() > deadline || (await isSomeoneWaiting(db));
  for (const table of [searchFields, searchWords])
    if (!(await shouldStop())) await updateSearch(db, table, { shouldStop });
}
