import { randomUUID } from 'node:crypto';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { postings, savedSearches, searchMatches } from '../schema/index.ts';
import { fromNow } from '../set-based.ts';
import { transaction } from '../transaction.ts';
import type { SearchRow } from './saved-searches.ts';

export interface Delivery {
  id: string;
  jobIds: number[];
  /** Attempts in a row that have failed. */
  failures: number;
}

const JOBS_A_DELIVERY = 50;
/** Longer than an attempt takes. If the sender dies, another tries again after this. */
const LEASE_MS = 60_000;

/** The delivery that failed last, or else a new one; null if there is none, or it is not due and not `now`. */
export function claimDelivery(db: Db, search: SearchRow, { now = false } = {}): Promise<Delivery | null> {
  const undelivered = sql`search_id = ${search.id} and delivered_at is null`;
  return transaction(db, async (tx) => {
    const [due] = await query<{ failures: number }>(
      tx,
      sql`update ${savedSearches} set next_attempt_at = ${fromNow(LEASE_MS)}
          where id = ${search.id} and (${now} or next_attempt_at <= now())
            and exists (select from ${searchMatches} where ${undelivered}) returning failures`,
    );
    if (!due) return null;
    await tx.execute(sql`
      update ${searchMatches} set delivery_id = ${randomUUID()}
      where ${undelivered} and not exists (select from ${searchMatches} where ${undelivered} and delivery_id is not null)
        and job_id in (select job_id from ${searchMatches} where ${undelivered} and delivery_id is null
          order by job_id limit ${JOBS_A_DELIVERY})`);
    const [delivery] = await query<Omit<Delivery, 'failures'>>(
      tx,
      sql`select delivery_id as id, array_agg(distinct p.job_id) as "jobIds"
          from ${searchMatches} m join ${postings} p on p.id = m.job_id
          where ${undelivered} and delivery_id is not null group by delivery_id`,
    );
    return delivery ? { ...delivery, ...due } : null;
  });
}

export function markDelivered(db: Db, search: SearchRow, { id }: Delivery): Promise<void> {
  return transaction(db, async (tx) => {
    await tx
      .update(savedSearches)
      .set({ failures: 0, lastError: null, nextAttemptAt: sql`now()` })
      .where(eq(savedSearches.id, search.id));
    await tx
      .update(searchMatches)
      .set({ deliveredAt: sql`now()` })
      .where(
        and(eq(searchMatches.searchId, search.id), eq(searchMatches.deliveryId, id), isNull(searchMatches.deliveredAt)),
      );
  });
}

export async function markFailed(db: Db, search: SearchRow, lastError: string, waitMs: number): Promise<void> {
  await db
    .update(savedSearches)
    .set({ failures: sql`failures + 1`, lastError, nextAttemptAt: fromNow(waitMs) })
    .where(eq(savedSearches.id, search.id));
}
