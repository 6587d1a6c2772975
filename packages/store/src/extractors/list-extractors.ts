import type { Row } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import type { ExtractorOrigin } from '../schema/index.ts';

export interface VersionRecord {
  version: number;
  origin: ExtractorOrigin;
  reason: string;
  rejected: boolean;
  /** Listing pages of the runs that ended on this version. */
  pages: number;
  /** Pages that failed its validation twice. */
  faults: number;
  lastFault: { rule: string; message: string; samples: Row[] } | null;
  createdAt: string;
  document: object;
}

export interface ExtractorRecord {
  id: string;
  site: string;
  pattern: string;
  /** The current one; null when the site is to be learned anew. */
  version: number | null;
  pinned: boolean;
  /** Of the latest run that used it. */
  health: 'ok' | 'halted' | 'unused';
  /** Oldest first. */
  versions: VersionRecord[];
}

/** Extractors with their whole history: all of them, or the one with this id. */
export async function listExtractors(db: Db, id?: number): Promise<ExtractorRecord[]> {
  return query<ExtractorRecord>(
    db,
    sql`
    with used as (
      select extractor_id, extractor_version, sum(pages) as pages, max(id) as latest_run from jobfleet.runs
      where extractor_id = coalesce(${id ?? null}, extractor_id) group by 1, 2
    )
    select e.id::text, site, pattern, current_version as version, pinned,
      coalesce((select case status when 'halted' then 'halted' else 'ok' end from jobfleet.runs where id = max(latest_run)), 'unused') as health,
      json_agg(json_build_object(
        'version', v.version, 'origin', origin, 'reason', reason, 'rejected', rejected_at is not null,
        'pages', coalesce(pages, 0), 'faults', faults, 'lastFault', last_fault,
        'createdAt', to_char(created_at at time zone 'utc', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), 'document', document
      ) order by v.version) as versions
    from jobfleet.extractors e
    join jobfleet.extractor_versions v on v.extractor_id = e.id
    left join used on used.extractor_id = e.id and used.extractor_version = v.version
    where e.id = coalesce(${id ?? null}, e.id)
    group by e.id order by site, pattern`,
  );
}
