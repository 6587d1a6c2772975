import type { SQL } from 'drizzle-orm';
import type { NodePgQueryResultHKT } from 'drizzle-orm/node-postgres';
import type { PgDatabase } from 'drizzle-orm/pg-core';

/** The pool, or a transaction on it. Every store operation takes one as its first argument. */
export type Db = PgDatabase<NodePgQueryResultHKT>;

/** Runs a statement that the query builder cannot say, and names the shape of its rows. */
export async function query<T>(db: Db, statement: SQL): Promise<T[]> {
  return (await db.execute(statement)).rows as T[];
}
