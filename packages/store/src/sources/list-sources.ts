import type { RunStatus, Via } from '@jobfleet/core';
import { desc, eq, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { runs, sources } from '../schema/index.ts';

export interface SourceSummary {
  id: string;
  name: string;
  kind: 'ats' | 'site' | 'name' | 'import';
  url: string;
  company: string | null;
  tags: string[];
  openPostings: number;
  /** These three describe its latest run. */
  via: Via | null;
  status: RunStatus | null;
  lastRunAt: string | null;
  lastCompleteAt: string | null;
}

export async function listSources(db: Db): Promise<SourceSummary[]> {
  const latest = db
    .select()
    .from(runs)
    .where(eq(runs.sourceId, sources.id))
    .orderBy(desc(runs.id))
    .limit(1)
    .as('latest');
  const rows = await db
    .select({
      source: sources,
      via: latest.via,
      status: latest.status,
      startedAt: latest.startedAt,
      openPostings: sql<number>`(select count(*) from jobfleet.postings p
        where p.source_id = sources.id and p.closed_at is null)`,
    })
    .from(sources)
    .leftJoinLateral(latest, sql`true`)
    .orderBy(sources.name);
  return rows.map(({ source: { id, name, kind, url, company, tags, lastCompleteAt }, startedAt, ...rest }) => ({
    id: String(id),
    name,
    kind,
    url,
    company,
    tags,
    ...rest,
    lastRunAt: startedAt?.toISOString() ?? null,
    lastCompleteAt: lastCompleteAt?.toISOString() ?? null,
  }));
}
