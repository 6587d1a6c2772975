import { type SQL, sql } from 'drizzle-orm';

/** A statement that makes the gates which the `gate` column of `rows` names. It waits on no gate that exists. */
export function ensureGates(rows: SQL): SQL {
  return sql`
    insert into jobfleet.gates (key)
    select distinct gate from ${rows}
    where gate is not null and not exists (select from jobfleet.gates g where g.key = gate) order by gate
    on conflict do nothing`;
}
