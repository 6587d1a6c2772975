import type { Row } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

export interface KnownPosting {
  key: string;
  state: 'open' | 'closed' | 'withdrawn';
  /** The one that wrote its row. */
  reader: string | null;
  /** Without its description. */
  row: Row;
}

/** What a source held before a run began. */
export async function knownPostings(db: Db, run: { sourceId: number; startedAt: Date }): Promise<KnownPosting[]> {
  return query<KnownPosting>(
    db,
    sql`
    select key, reader, row::jsonb - 'description' as row,
      case when closed_at is null then 'open' when close_reason = 'withdrawn' then 'withdrawn' else 'closed' end as state
    from jobfleet.postings
    where source_id = ${run.sourceId} and first_seen_at < ${run.startedAt} order by id`,
  );
}
