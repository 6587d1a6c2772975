import { and, eq, gt, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { robots } from '../schema/index.ts';
import { fromNow } from '../set-based.ts';

export async function findRobots(db: Db, origin: string, maxAgeMs: number): Promise<string | undefined> {
  const [found] = await db
    .select({ text: robots.text })
    .from(robots)
    .where(and(eq(robots.origin, origin), gt(robots.fetchedAt, fromNow(-maxAgeMs))));
  return found?.text;
}

export async function saveRobots(db: Db, origin: string, said: string): Promise<void> {
  const text = said.replaceAll('\0', '');
  await db
    .insert(robots)
    .values({ origin, text })
    .onConflictDoUpdate({ target: robots.origin, set: { text, fetchedAt: sql`now()` } });
}
