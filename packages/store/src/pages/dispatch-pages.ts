import { type SQL, sql } from 'drizzle-orm';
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

/** Pages whose turn is further off wait in Postgres, where urgent ones can pass them and a faster pace reaches them. */
const LOOK_AHEAD_MS = 2000;

/** Which gates, how many pages each may have out, and which pages come first. */
interface Windows {
  gates: SQL;
  width: SQL;
  order: SQL;
}

/**
 * Each offer is delayed until about when its gate will let it pass, so that waiting holds no worker. Pages are chosen
 * before they are locked: two who fill one window at once then choose the same pages, and do not overfill it.
 */
function fill(tx: Db, { gates, width, order }: Windows): Promise<Offer[]> {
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
        order by ${order}
        limit greatest(0, least(${width} - sent.pages, 1 + floor(${LOOK_AHEAD_MS} / greatest(g.spacing_ms, 1))::int - sent.queued))
      ) first
      where ${gates} and g.next_at < ${fromNow(LOOK_AHEAD_MS)}
    ), locked as (
      select chosen.* from chosen,
      lateral (select state, due_at from jobfleet.pages where id = chosen.id for update skip locked) latest
      where latest.state = 'pending' and latest.due_at <= now()
    )
    update jobfleet.pages p
    set state = 'queued', epoch = epoch + 1, lease_until = ${fromNow(sql`(delay + ${OFFER_MS})`)}
    from locked where p.id = locked.id
    returning p.id as "pageId", epoch, lane, priority, ceil(delay)::int as "delayMs"`,
  );
}

/** Fills the windows of these gates from their pending pages, unless their breakers have opened. */
export async function dispatchPages(tx: Db, gateKeys: string[]): Promise<Offer[]> {
  if (gateKeys.length === 0) return [];
  const gates = sql`${among(sql`g.key`, gateKeys)} and g.open_until is null`;
  return fill(tx, { gates, width: sql`g.width`, order: sql`p.priority, p.turn, p.id` });
}

/**
 * Sends one page at a time through each gate whose breaker's pause is over. It comes from the run that has failed
 * least, and is otherwise drawn by lot, so that broken tenants do not keep a provider shut for the rest.
 */
export async function dispatchTrials(db: Db, gateKeys: string[]): Promise<Offer[]> {
  if (gateKeys.length === 0) return [];
  const order = sql`(select faults from jobfleet.runs where runs.id = p.run_id), p.attempts, p.priority,
    md5(p.id || ' ' || extract(epoch from g.open_until))`;
  return fill(db, { gates: sql`${among(sql`g.key`, gateKeys)} and g.open_until <= now()`, width: sql`1`, order });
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
