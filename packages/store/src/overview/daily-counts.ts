import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

export interface DayCounts {
  /** YYYY-MM-DD, in UTC. */
  date: string;
  opened: number;
  /** Came with a source's first harvest, so they opened on some earlier day that nobody knows. */
  firstHarvest: number;
  closed: number;
  /** At the end of the day. */
  open: number;
}

/** One entry for each of the last days, today last. It reads the jobs once. */
export function dailyCounts(db: Db, days: number): Promise<DayCounts[]> {
  return query<DayCounts>(
    db,
    sql`
    with lives as (
      select (first_seen_at at time zone 'utc')::date as born, (closed_at at time zone 'utc')::date as ended,
        first_harvest, count(*) as n
      from jobfleet.jobs where type = 'job' and profile is null group by 1, 2, 3
    )
    select day::text as date,
      coalesce(sum(n) filter (where born = day and not first_harvest), 0)::int as opened,
      coalesce(sum(n) filter (where born = day and first_harvest), 0)::int as "firstHarvest",
      coalesce(sum(n) filter (where ended = day), 0)::int as closed,
      coalesce(sum(n) filter (where ended is distinct from day), 0)::int as open
    from (select (now() at time zone 'utc')::date - ago as day from generate_series(0, ${days}::int - 1) ago) calendar
    left join lives on born <= day and coalesce(ended >= day, true)
    group by day order by day`,
  );
}
