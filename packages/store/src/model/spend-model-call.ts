import { and, eq, lt, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { runs } from '../schema/index.ts';

/** Counts a call before it is made, so that it stays counted whatever becomes of its page. False if none is left. */
export async function spendModelCall(db: Db, runId: number, budget: number): Promise<boolean> {
  const spent = await db
    .update(runs)
    .set({ modelCalls: sql`${runs.modelCalls} + 1` })
    .where(and(eq(runs.id, runId), eq(runs.status, 'running'), lt(runs.modelCalls, sql`${budget}::bigint`)))
    .returning({ id: runs.id });
  return spent.length > 0;
}
