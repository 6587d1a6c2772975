import { eq, getTableColumns, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { gates } from '../schema/index.ts';

export type Gate = typeof gates.$inferSelect;

/** Returns the gate with the database's time. */
export async function lockGate(tx: Db, key: string): Promise<Gate & { now: Date }> {
  const [gate] = await tx
    .select({ ...getTableColumns(gates), now: sql`clock_timestamp()`.mapWith(gates.nextAt) })
    .from(gates)
    .where(eq(gates.key, key))
    .for('update');
  return gate as Gate & { now: Date };
}

export async function updateGate(tx: Db, key: string, changes: Partial<Gate>): Promise<void> {
  await tx.update(gates).set(changes).where(eq(gates.key, key));
}

/** The gates whose breakers are open or on trial. */
export function trippedGates(db: Db): Promise<Gate[]> {
  return db.select().from(gates).where(isNotNull(gates.openUntil)).orderBy(gates.key);
}
