import { eq, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { gates } from '../schema/index.ts';
import { fromNow } from '../set-based.ts';

/** Lets no request of any worker through this gate for a while. */
export async function holdGate(db: Db, key: string, ms: number): Promise<void> {
  await db
    .update(gates)
    .set({ nextAt: sql`greatest(${gates.nextAt}, ${fromNow(ms)})` })
    .where(eq(gates.key, key));
}

export async function setCrawlDelay(db: Db, key: string, ms: number): Promise<void> {
  await db.update(gates).set({ crawlDelayMs: ms }).where(eq(gates.key, key));
}
