import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { rederiveJobs } from '../jobs/index.ts';
import { type CloseReason, postings } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** Counts a miss against each open posting of the source that the run did not list, and returns them. */
export async function countMisses(tx: Db, sourceId: number, runId: number): Promise<{ id: number; misses: number }[]> {
  return tx
    .update(postings)
    .set({ misses: sql`misses + 1` })
    .where(and(eq(postings.sourceId, sourceId), isNull(postings.closedAt), sql`seen_run_id is distinct from ${runId}`))
    .returning({ id: postings.id, misses: postings.misses });
}

async function close(tx: Db, where: SQL | undefined, reason: CloseReason): Promise<number> {
  const closed = await tx
    .update(postings)
    .set({ closedAt: sql`coalesce(closed_at, now())`, closeReason: reason })
    .where(where)
    .returning({ id: postings.id });
  await rederiveJobs(
    tx,
    closed.map(({ id }) => id),
  );
  return closed.length;
}

/** Returns how many were still open. */
export async function closePostings(tx: Db, ids: number[], reason: CloseReason): Promise<number> {
  return ids.length === 0 ? 0 : close(tx, and(among(postings.id, ids), isNull(postings.closedAt)), reason);
}

/** The same, each for a reason of its own. */
export async function closeEach(tx: Db, reasons: Map<number, CloseReason>): Promise<number> {
  let closed = 0;
  for (const reason of new Set(reasons.values())) {
    const ids = [...reasons.keys()].filter((id) => reasons.get(id) === reason);
    closed += await closePostings(tx, ids, reason);
  }
  return closed;
}

export function countOpen(db: Db, sourceId: number): Promise<number> {
  return db.$count(postings, and(eq(postings.sourceId, sourceId), isNull(postings.closedAt)));
}

/** Closes all that a source has open, and returns how many that was. */
export function retirePostings(tx: Db, sourceId: number): Promise<number> {
  return close(tx, and(eq(postings.sourceId, sourceId), isNull(postings.closedAt)), 'retired');
}

/** Takes out of the jobs whatever a rejected reader wrote last. A posting returns when a later run lists it. */
export async function withdrawPostings(tx: Db, reader: string): Promise<number> {
  const reason = 'withdrawn';
  return close(tx, and(eq(postings.reader, reader), sql`close_reason is distinct from ${reason}`), reason);
}
