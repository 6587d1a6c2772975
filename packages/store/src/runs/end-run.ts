import type { RunStatus, Stop, StopReason } from '@jobfleet/core';
import { and, eq, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { pages, runs, sources } from '../schema/index.ts';
import type { Source } from '../sources/ensure-sources.ts';
import { UNFINISHED } from './conditions.ts';

export type StoredRun = typeof runs.$inferSelect;

/** What a run's pages add up to. */
export interface PageSummary {
  open: number;
  listed: number;
  /** Listing pages that held rows. */
  filled: number;
  /** Listing pages that were one of several. */
  paged: number;
  failed: number;
  failedDetails: number;
  /** Why the last of those failed. */
  detailFault?: string | null;
  /** Looks at the pages of postings that it did not list. */
  checks: number;
  /** For each reason that a listing page gave for stopping, the first such page's message. */
  stops: Stop[];
}

export interface Ending {
  status: RunStatus;
  stopReason: StopReason;
  message: string;
  resumable: boolean;
}

/** Locks the source before the run, as those who start runs do. */
export async function lockUnfinishedRun(
  tx: Db,
  runId: number,
): Promise<{ run: StoredRun; source: Source } | undefined> {
  const [found] = await tx
    .select({ run: runs, source: sources })
    .from(sources)
    .innerJoin(runs, eq(sources.id, runs.sourceId))
    .where(and(eq(runs.id, runId), UNFINISHED))
    .for('no key update');
  return found;
}

export async function summarisePages(tx: Db, runId: number): Promise<PageSummary> {
  const [summary] = await query<PageSummary>(
    tx,
    sql`
    select count(*) filter (where state not in ('done', 'failed')) as open,
      count(*) filter (where kind = 'list' and state = 'done') as listed,
      count(*) filter (where kind = 'check') as checks,
      count(*) filter (where rows > 0) as filled,
      count(*) filter (where (memo->>'paged')::boolean) as paged,
      count(*) filter (where kind = 'list' and state = 'failed') as failed,
      count(*) filter (where kind = 'detail' and state = 'failed') as "failedDetails",
      (array_agg(message order by id desc) filter (where kind = 'detail' and state = 'failed'))[1] as "detailFault",
      array(
        select distinct on (stop_reason) json_build_object('reason', stop_reason, 'message', message)
        from jobfleet.pages where run_id = ${runId} and kind = 'list' and stop_reason is not null
        order by stop_reason, id
      ) as stops
    from jobfleet.pages where run_id = ${runId}`,
  );
  return summary as PageSummary;
}

/** Records the verdict and what the source is to remember of it, and drops the pages that this run's now replace. */
export async function endRun(
  tx: Db,
  run: StoredRun,
  ending: Ending & { closed: number; failedPages: number },
  remembered: Partial<Pick<Source, 'reader' | 'massLossAt' | 'lastCompleteAt' | 'sweptAt'>>,
): Promise<void> {
  const endedAt = ending.status === 'awaiting_human' ? null : sql`clock_timestamp()`;
  await tx
    .update(runs)
    .set({ ...ending, endedAt })
    .where(eq(runs.id, run.id));
  if (endedAt && run.previousRunId !== null) await tx.delete(pages).where(eq(pages.runId, run.previousRunId));
  if (Object.keys(remembered).length > 0) await tx.update(sources).set(remembered).where(eq(sources.id, run.sourceId));
}
