import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { closePostings } from '../postings/close-postings.ts';
import { postings, sources } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** Closes what is left of the sources that this one replaced. Done once it has been read, so that no job blinks. */
export async function closeRetired(tx: Db, successorId: number): Promise<number> {
  const left = await tx
    .select({ id: postings.id })
    .from(sources)
    .innerJoin(postings, eq(postings.sourceId, sources.id))
    .where(and(eq(sources.successorId, successorId), isNull(postings.closedAt)));
  return closePostings(
    tx,
    left.map(({ id }) => id),
    'retired',
  );
}

export async function reviveSources(db: Db, ids: number[]): Promise<void> {
  await db
    .update(sources)
    .set({ successorId: null })
    .where(and(among(sources.id, ids), isNotNull(sources.successorId)));
}
