import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

export interface Workload {
  sources: number;
  runningRuns: number;
  /** Pages wait in the store until their gate has room, and only then enter the queue. */
  pages: Record<'pending' | 'queued' | 'leased', number>;
}

export async function workload(db: Db): Promise<Workload> {
  const inState = (state: string) => sql`count(*) filter (where state = ${state})`;
  const [counts] = await query<Workload>(
    db,
    sql`select (select count(*) from jobfleet.sources) as sources,
          (select count(*) from jobfleet.runs where status = 'running') as "runningRuns",
          json_build_object('pending', ${inState('pending')}, 'queued', ${inState('queued')}, 'leased', ${inState('leased')}) as pages
        from jobfleet.pages where state in ('pending', 'queued', 'leased')`,
  );
  return counts as Workload;
}
