import { sql } from 'drizzle-orm';
import { type Db, query } from './db.ts';

export interface ServerFacts {
  major: number;
  fsync: boolean;
  encoding: string;
  readOnly: boolean;
  spareConnections: number;
}

export async function serverFacts(db: Db): Promise<ServerFacts> {
  const [facts] = await query<ServerFacts>(
    db,
    sql`select current_setting('server_version_num')::int / 10000 as major, current_setting('fsync')::bool as fsync,
      current_setting('server_encoding') as encoding, current_setting('transaction_read_only')::bool as "readOnly",
      current_setting('max_connections')::int - (select sum(numbackends) from pg_stat_database) as "spareConnections"`,
  );
  return facts as ServerFacts;
}
