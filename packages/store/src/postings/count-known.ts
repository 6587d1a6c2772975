import { and, count, eq, isNull, lt } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { postings } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** How many of these keys were open postings of the source before a run began. */
export async function countKnown(db: Db, run: { sourceId: number; startedAt: Date }, keys: string[]): Promise<number> {
  const [found] = await db
    .select({ known: count() })
    .from(postings)
    .where(
      and(
        eq(postings.sourceId, run.sourceId),
        among(postings.key, keys),
        isNull(postings.closedAt),
        lt(postings.firstSeenAt, run.startedAt),
      ),
    );
  return found?.known ?? 0;
}
