import { sql } from 'drizzle-orm';
import type { Db } from './db.ts';
import type { Store } from './open-store.ts';
import { STALL_LIMIT_MS } from './pool.ts';
import { transaction } from './transaction.ts';

const BRISK_MS = 5000;
const MS_A_ROW = 10;

/**
 * A transaction on gates or runs, whose locks every worker of a fleet soon waits for. If its process freezes, it is
 * undone after a few seconds, or longer where many `rows` must be worked on between its statements.
 */
export function briskTransaction<T>({ db, mode }: Store, work: (tx: Db) => Promise<T>, rows = 0): Promise<T> {
  if (mode === 'embedded') return transaction(db, work);
  const limitMs = String(Math.min(STALL_LIMIT_MS, BRISK_MS + rows * MS_A_ROW));
  return transaction(db, async (tx) => {
    await tx.execute(sql`select set_config('idle_in_transaction_session_timeout', ${limitMs}, true)`);
    return work(tx);
  });
}
