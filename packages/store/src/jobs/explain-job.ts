import type { JobSource } from '@jobfleet/core';
import { MERGE_REASONS, type MergeReason } from '@jobfleet/normalize/match/index';
import { eq } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { type CloseReason, postings, sources } from '../schema/index.ts';
import { type Change, historyOf } from './change-log.ts';
import type { JobRow } from './compose-job.ts';
import { requireJob } from './find-job.ts';

/** A posting in its source's own words. */
export interface ExplainedPosting extends JobSource {
  id: string;
  title: string;
  company: string | null;
  location: string | null;
  /** Null for the job's oldest posting, which the others joined. */
  reason: MergeReason | null;
  /** The reason as a phrase. */
  why: string | null;
  firstSeenAt: string;
  lastSeenAt: string;
  closedAt: string | null;
  closeReason: CloseReason | null;
}

export interface Explanation {
  job: JobRow;
  postings: ExplainedPosting[];
  /** Oldest first. It includes the history of the jobs that were merged into this one. */
  history: Omit<Change, 'cursor'>[];
}

function explainPosting(posting: typeof postings.$inferSelect, source: string): ExplainedPosting {
  const row = { ...posting.detail, ...posting.row };
  const reason = posting.mergeReason as MergeReason | null;
  return {
    id: String(posting.id),
    source,
    externalId: row.externalId ?? null,
    url: row.url ?? null,
    title: row.title,
    company: row.company ?? null,
    location: row.location ?? null,
    reason,
    why: reason && MERGE_REASONS[reason],
    firstSeenAt: posting.firstSeenAt.toISOString(),
    lastSeenAt: posting.lastSeenAt.toISOString(),
    closedAt: posting.closedAt?.toISOString() ?? null,
    closeReason: posting.closeReason,
  };
}

export async function explainJob(db: Db, id: string | number): Promise<Explanation> {
  const job = await requireJob(db, id);
  const rows = await db
    .select({ posting: postings, source: sources.name })
    .from(postings)
    .innerJoin(sources, eq(sources.id, postings.sourceId))
    .where(eq(postings.jobId, job.id))
    .orderBy(postings.id);
  const later = await historyOf(
    db,
    rows.map(({ posting }) => posting.id),
  );
  return {
    job,
    postings: rows.map(({ posting, source }) => explainPosting(posting, source)),
    history: [{ kind: 'opened', jobId: String(job.id), at: job.firstSeenAt.toISOString() }, ...later],
  };
}
