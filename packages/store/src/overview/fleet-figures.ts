import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { LISTED } from '../sources/read-sources.ts';

export interface FleetFigures {
  /** The wait of the oldest page that is due and has no worker yet. */
  oldestDueSeconds: number;
  awaitingHuman: number;
  haltedSources: number;
}

/** The cost grows with the sources and the unfinished pages, and not with history. */
export async function fleetFigures(db: Db): Promise<FleetFigures> {
  const [figures] = await query<FleetFigures>(
    db,
    sql`select
      (select greatest(extract(epoch from now() - min(due_at)), 0)::float8 from jobfleet.pages
        where state in ('pending', 'queued')) as "oldestDueSeconds",
      (select count(*) from jobfleet.runs where status = 'awaiting_human') as "awaitingHuman",
      (select count(*) from jobfleet.sources where ${LISTED}
        and (select status from jobfleet.runs where source_id = sources.id order by id desc limit 1) = 'halted'
      ) as "haltedSources"`,
  );
  return figures as FleetFigures;
}
