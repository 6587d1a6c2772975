import type { Json, SchedulePlan } from '@jobfleet/core';
import { eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { schedules, sources } from '../schema/index.ts';

/** The time from which a scheduled source's staleness is counted. */
export const FRESH_AT: SQL<Date> = sql`greatest(sources.last_complete_at, schedules.active_since)`.mapWith(
  schedules.activeSince,
);

export interface ActiveSchedule {
  url: string;
  board: Json;
  plan: SchedulePlan;
  freshAt: Date;
  /** The listing pages of its latest complete run, if it has had one lately. */
  pages: number | null;
}

/** Every schedule that is not paused. */
export function activeSchedules(db: Db): Promise<ActiveSchedule[]> {
  const pages = sql<number | null>`(
    select pages from (select * from jobfleet.runs where source_id = sources.id order by id desc limit 3) lately
    where status = 'complete' limit 1)`;
  return db
    .select({ url: schedules.url, board: sources.board, plan: schedules.plan, freshAt: FRESH_AT, pages })
    .from(schedules)
    .innerJoin(sources, eq(sources.id, schedules.sourceId))
    .where(isNotNull(schedules.dueAt));
}
