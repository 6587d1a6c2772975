import { sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { transaction } from '../transaction.ts';
import type { Plan } from './plan-query.ts';
import { type OnIndexing, updateSearch } from './update-search.ts';

/** Runs `read` on one snapshot of the plan's table, once that is up to date. */
export async function readSearch<T>(
  db: Db,
  plan: Plan,
  onIndexing: OnIndexing | undefined,
  read: (tx: Db) => Promise<T>,
): Promise<T> {
  await updateSearch(db, plan.table, { onIndexing });
  return transaction(db, async (tx) => {
    // The planner does not count the cost of unpacking each row's terms, so it would choose scans that take seconds.
    await tx.execute(sql`set transaction isolation level repeatable read;
      set local enable_seqscan = off; set local jit = off; set local work_mem = '64MB'`);
    return read(tx);
  });
}
