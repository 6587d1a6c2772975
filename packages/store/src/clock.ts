import { sql } from 'drizzle-orm';
import { type Db, query } from './db.ts';

/** The database's time in epoch milliseconds. Its clock is the only one that the whole fleet shares. */
export async function storeTime(db: Db): Promise<number> {
  const [row] = await query<{ now: number }>(
    db,
    sql`select floor(extract(epoch from clock_timestamp()) * 1000)::bigint as now`,
  );
  return row?.now as number;
}
