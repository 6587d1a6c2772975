import { briskTransaction } from '@jobfleet/store/brisk-transaction';
import { dispatchPages } from '@jobfleet/store/pages/dispatch-pages';
import { type GateTiming, leasePages } from '@jobfleet/store/pages/leases';
import { lockOffers, type Offered, type Ticket } from '@jobfleet/store/pages/lock-offers';
import type { Engine } from '../engine.ts';
import { offerPages } from '../offer-pages.ts';
import type { PageContext } from './context.ts';
import type { Listing } from './listing.ts';
import { paceOf } from './pace.ts';

/** A leased page, with leave from its gate to make one request. */
export interface Claim extends Pick<Offered, 'page' | 'run' | 'source' | 'gate'> {
  context: PageContext;
  /** What the same request gave in the previous run. */
  previous: Listing | null;
  /** How long until its turn; never more than `EARLY_MS`. */
  waitMs: number;
}

/** A page that comes this little before its turn waits in the worker, which is cheaper than being queued again. */
const EARLY_MS = 60;

/** Lets pages through their gates in order, moving each gate's next turn on as it goes. */
function admit(offered: Offered[]): { claims: Claim[]; waiting: Offered[]; timings: GateTiming[] } {
  const timings = new Map<string, GateTiming>();
  const claims: Claim[] = [];
  const waiting: Offered[] = [];
  for (const one of offered) {
    const { page, run, source, gate, now } = one;
    const waitMs = Math.max(0, (timings.get(gate.key) ?? gate).nextAt.getTime() - now.getTime());
    if (!one.workable || waitMs > EARLY_MS) {
      waiting.push(one);
      continue;
    }
    const context = page.context as PageContext;
    const pace = paceOf(context.route, run.options);
    const spacingMs = Math.max(pace.spacingMs, gate.crawlDelayMs, gate.slowMs);
    const nextAt = new Date(now.getTime() + waitMs + spacingMs);
    timings.set(gate.key, { key: gate.key, nextAt, spacingMs, width: pace.width });
    claims.push({
      page,
      run,
      source,
      gate: { ...gate, spacingMs },
      context,
      previous: one.previousMemo as Listing | null,
      waitMs,
    });
  }
  return { claims, waiting, timings: [...timings.values()] };
}

/** Answers each ticket with a claim, or with nothing if the ticket is stale or its gate is shut. */
export async function claimPages(engine: Engine, tickets: Ticket[]): Promise<(Claim | undefined)[]> {
  const { clientId: worker } = engine.store;
  const { claims, offers } = await briskTransaction(engine.store, async (tx) => {
    const offered = await lockOffers(tx, tickets);
    if (offered.length === 0) return { claims: [], offers: [] };
    const { claims, waiting, timings } = admit(offered);
    const ids = (list: Pick<Offered, 'page'>[]) => list.map(({ page }) => page.id);
    await leasePages(tx, { worker, passed: ids(claims), waiting: ids(waiting), timings });
    const widened = timings.filter(({ key, width }) =>
      offered.some(({ gate }) => gate.key === key && gate.width < width),
    );
    return {
      claims,
      offers: await dispatchPages(
        tx,
        [...waiting.map(({ gate }) => gate), ...widened].map(({ key }) => key),
      ),
    };
  });
  void offerPages(engine, offers);
  const byTicket = new Map(claims.map((claim) => [`${claim.page.id}-${claim.page.epoch}`, claim]));
  return tickets.map(({ pageId, epoch }) => {
    const claim = byTicket.get(`${pageId}-${epoch}`);
    byTicket.delete(`${pageId}-${epoch}`);
    return claim;
  });
}
