import type { Row } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

export interface KnownPosting {
  key: string;
  open: boolean;
  /** Without its description. */
  row: Row;
}

/** What a source held before a run began. */
export async function knownPostings(db: Db, run: { sourceId: number; startedAt: Date }): Promise<KnownPosting[]> {
  return query<KnownPosting>(
    db,
    sql`
    select key, closed_at is null as open, row::jsonb - 'description' as row from jobfleet.postings
    where source_id = ${run.sourceId} and first_seen_at < ${run.startedAt} order by id`,
  );
}
