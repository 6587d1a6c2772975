import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { WORKABLE } from '../runs/conditions.ts';
import { gates, pages, runs, sources } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** Names one offer of one page. */
export interface Ticket {
  pageId: number;
  epoch: number;
}

export interface Offered {
  page: typeof pages.$inferSelect;
  run: typeof runs.$inferSelect;
  source: typeof sources.$inferSelect;
  gate: typeof gates.$inferSelect;
  workable: boolean;
  /** What the same request gave in the source's previous run. */
  previousMemo: unknown;
  /** The database's clock, which is the only one that the whole fleet shares. */
  now: Date;
}

/** Locks the pages of those tickets that are still current, and their gates, in gate order. */
export async function lockOffers(tx: Db, tickets: Ticket[]): Promise<Offered[]> {
  const ids = tickets.map(({ pageId }) => pageId);
  const rows = await tx
    .select({
      page: pages,
      run: runs,
      source: sources,
      gate: gates,
      workable: WORKABLE,
      previousMemo: sql`(select memo from jobfleet.pages old
        where old.run_id = runs.previous_run_id and old.request_key = pages.request_key)`,
      now: sql`clock_timestamp()`.mapWith(gates.nextAt),
      // A claim that a crash undoes is simply made again, so it need not wait for the disk.
      unflushed: sql`set_config('synchronous_commit', 'off', true)`,
    })
    .from(pages)
    .innerJoin(runs, eq(runs.id, pages.runId))
    .innerJoin(sources, eq(sources.id, runs.sourceId))
    .innerJoin(gates, eq(gates.key, pages.gate))
    .where(and(among(pages.id, ids), eq(pages.state, 'queued')))
    .orderBy(pages.gate, pages.priority, pages.turn)
    .for('update', { of: [sql`gates`, sql`pages`] as never });
  const current = new Set(tickets.map(({ pageId, epoch }) => `${pageId}-${epoch}`));
  return rows.filter(({ page }) => current.has(`${page.id}-${page.epoch}`));
}
