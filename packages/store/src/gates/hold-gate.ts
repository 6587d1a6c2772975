import { eq, gt, sql } from 'drizzle-orm';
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

/** The gates whose robots.txt asks for a pause between requests. */
export async function crawlDelays(db: Db): Promise<Map<string, number>> {
  const rows = await db.select().from(gates).where(gt(gates.crawlDelayMs, 0));
  return new Map(rows.map(({ key, crawlDelayMs }) => [key, crawlDelayMs]));
}
