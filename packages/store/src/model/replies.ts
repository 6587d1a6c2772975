import { eq, lt, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { modelReplies, type StoredReply } from '../schema/index.ts';
import { fromNow } from '../set-based.ts';

const UNUSED_MS = 90 * 24 * 3_600_000;

export async function findReply(db: Db, key: string): Promise<StoredReply | undefined> {
  const [found] = await db
    .update(modelReplies)
    .set({ usedAt: sql`now()` })
    .where(eq(modelReplies.key, key))
    .returning();
  return found?.reply;
}

/** Also drops the replies that nobody has wanted for long. */
export async function keepReply(db: Db, key: string, reply: StoredReply): Promise<void> {
  await db.insert(modelReplies).values({ key, reply }).onConflictDoNothing();
  await db.delete(modelReplies).where(lt(modelReplies.usedAt, fromNow(-UNUSED_MS)));
}
