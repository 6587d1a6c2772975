import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { fromNow } from '../set-based.ts';
import { DRAINED } from './conditions.ts';

/** A run does not wait longer than this for a host that has asked for a pause. */
const PATIENCE_MS = 15 * 60_000;

export interface StuckRun {
  id: number;
  /** Its last page was committed, and then its worker died. */
  drained: boolean;
  /** The gate that its pages wait behind, and until when, if that is too long. */
  shut: { gate: string; until: string } | null;
  /** Why the breaker that its pages wait behind is open, if one is. */
  fault: string | null;
}

/** Running runs that no worker will bring to an end. */
export async function findStuckRuns(db: Db): Promise<StuckRun[]> {
  return query<StuckRun>(
    db,
    sql`
    with shut as (
      select distinct on (p.run_id) p.run_id, json_build_object('gate', g.key, 'until', g.next_at) as shut
      from jobfleet.gates g join jobfleet.pages p on p.gate = g.key and p.state = 'pending'
      where g.next_at > ${fromNow(PATIENCE_MS)} and g.next_at is distinct from g.open_until
    ), running as (
      select id, deadline, ${DRAINED} as drained, shut
      from jobfleet.runs left join shut on shut.run_id = runs.id where status = 'running'
    )
    select id, drained, shut,
      (select g.fault from jobfleet.pages p join jobfleet.gates g on g.key = p.gate
        where p.run_id = running.id and p.state = 'pending' and g.open_until is not null limit 1) as fault
    from running where drained or shut is not null or deadline < now() order by id`,
  );
}
