import { eq, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { postings, sources } from '../schema/index.ts';
import { among } from '../set-based.ts';

type Stored = typeof postings.$inferSelect;

/** All that a job is concluded from. */
export interface Posting
  extends Pick<Stored, 'id' | 'row' | 'detail' | 'readAt' | 'firstSeenAt' | 'closedAt' | 'closeReason'> {
  source: typeof sources.$inferSelect;
}

/** A posting as this transaction has just written it. */
export interface ChangedPosting extends Posting, Partial<Pick<Stored, 'jobId' | 'key'>> {
  isNew: boolean;
}

export async function loadPostings(db: Db, ids: number[], { lock = false } = {}): Promise<Posting[]> {
  if (ids.length === 0) return [];
  if (lock) await db.execute(sql`select from ${postings} where ${among(sql`id`, ids)} order by id for no key update`);
  const { id, row, detail, readAt, firstSeenAt, closedAt, closeReason } = postings;
  return db
    .select({ id, row, detail, readAt, firstSeenAt, closedAt, closeReason, source: sources })
    .from(postings)
    .innerJoin(sources, eq(sources.id, postings.sourceId))
    .where(among(id, ids));
}
