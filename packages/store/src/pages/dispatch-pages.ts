import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { WORKABLE } from '../runs/conditions.ts';
import { among, fromNow } from '../set-based.ts';

/** A page that is to be put on the queue, once the transaction that returned it has committed. */
export interface Offer {
  pageId: number;
  epoch: number;
  lane: 'http' | 'browser';
  priority: number;
  delayMs: number;
}

/** A queued page that nobody has claimed after this long is offered again, in case the queue lost it. */
export const OFFER_MS = 10_000;

/** Pages behind a gate that stays shut for longer wait in Postgres, where urgent ones can still pass them. */
const LOOK_AHEAD_MS = 2000;

/**
 * Fills the windows of these gates from their pending pages. Each offer is delayed until about when its gate will
 * let it pass, so that waiting holds no worker.
 */
export async function dispatchPages(tx: Db, gateKeys: string[]): Promise<Offer[]> {
  if (gateKeys.length === 0) return [];
  return query<Offer>(
    tx,
    sql`
    with chosen as (
      select first.id,
        greatest(0, extract(epoch from g.next_at - clock_timestamp())::float8 * 1000)
          + g.spacing_ms * (sent.queued + row_number() over (partition by g.key order by priority, turn, first.id) - 1)
          as delay
      from jobfleet.gates g,
      lateral (
        select count(*) as pages, count(*) filter (where state = 'queued') as queued
        from jobfleet.pages where gate = g.key and state in ('queued', 'leased')
      ) sent,
      lateral (
        select p.id, p.priority, p.turn from jobfleet.pages p
        where p.gate = g.key and p.state = 'pending' and p.due_at <= now()
          and (select ${WORKABLE} from jobfleet.runs where runs.id = p.run_id)
        order by p.priority, p.turn, p.id limit greatest(0, g.width - sent.pages)
        for update of p skip locked
      ) first
      where ${among(sql`g.key`, gateKeys)} and g.next_at < ${fromNow(LOOK_AHEAD_MS)}
    )
    update jobfleet.pages p
    set state = 'queued', epoch = epoch + 1, lease_until = ${fromNow(sql`(delay + ${OFFER_MS})`)}
    from chosen where p.id = chosen.id
    returning p.id as "pageId", epoch, lane, priority, ceil(delay)::int as "delayMs"`,
  );
}

/** Hops from gate to gate in the index, so the cost does not grow with the pages behind each. */
export async function gatesWithPendingPages(db: Db): Promise<string[]> {
  const rows = await query<{ gate: string }>(
    db,
    sql`
    with recursive hop as (
      select min(gate) as gate from jobfleet.pages where state = 'pending'
      union all
      select (select min(gate) from jobfleet.pages where state = 'pending' and gate > hop.gate)
      from hop where hop.gate is not null
    )
    select gate from hop where gate is not null`,
  );
  return rows.map(({ gate }) => gate);
}
