import { setMaxListeners } from 'node:events';
import { LEASE_MS, renewLeases } from '@jobfleet/store/pages/leases';
import type { Ticket } from '@jobfleet/store/pages/lock-offers';
import { batched } from './batched.ts';
import type { Engine } from './engine.ts';
import type { HarvestEvents } from './events.ts';
import { claimPages } from './page/claim-pages.ts';
import { type Committed, commitPages, type Visited } from './page/commit-pages.ts';
import { outcomeOfError, visitPage } from './page/visit-page.ts';
import { repeat, type Service } from './repeat.ts';
import { finishRun } from './runs/finish-run.ts';

export interface WorkerOptions {
  /** Pages in hand at once. */
  concurrency?: number;
  /** How long `stop` lets requests finish, before it gives their pages back. */
  graceMs?: number;
}

const ROWS_A_COMMIT = 1000;

function pageEvent({ claim, outcome }: Visited, { added }: Committed, ms: number): HarvestEvents['page'][0] {
  const via = outcome.kind === 'listed' ? outcome.listing.via : claim.context.route.board ? 'ats' : 'http';
  const common = { runId: claim.run.id, kind: claim.page.kind, via, ms, added } as const;
  if (outcome.kind === 'failed') return { ...common, outcome: 'failed', rows: 0, message: outcome.stop.message };
  if (outcome.kind === 'again') {
    return { ...common, outcome: outcome.after ? 'retried' : 'postponed', rows: 0, message: outcome.after?.message };
  }
  return { ...common, outcome: 'done', rows: outcome.kind === 'listed' ? outcome.sightings.length : 0 };
}

/** Takes page jobs from the queue: claim, visit, commit, and end the run if that was its last page. */
export function startWorker(engine: Engine, { concurrency = 64, graceMs = 10_000 }: WorkerOptions = {}): Service {
  const { store, queue, events } = engine;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const held = new Set<Ticket>();
  const claim = batched((tickets: Ticket[]) => claimPages(engine, tickets), { weigh: () => 1, maxWeight: concurrency });
  const commit = batched((visits: Visited[]) => commitPages(engine, visits), {
    weigh: ({ outcome }) => (outcome.kind === 'listed' ? outcome.sightings.length + 1 : 10),
    maxWeight: ROWS_A_COMMIT,
  });

  async function handle(ticket: Ticket): Promise<void> {
    const claimed = await claim(ticket);
    if (!claimed) return;
    const began = performance.now();
    let visited = { claim: claimed, outcome: await visitPage({ engine, claim: claimed, signal: stopping.signal }) };
    const committed = await commit(visited).catch((error) => {
      events.emit('trouble', { doing: 'committing a page', error, runId: claimed.run.id });
      visited = { claim: claimed, outcome: outcomeOfError(claimed, error) };
      return commit(visited);
    });
    if (!committed) return;
    events.emit('page', pageEvent(visited, committed, performance.now() - began));
    const ended = committed.drained && (await finishRun(store.db, claimed.run.id));
    if (ended) events.emit('runEnded', ended);
  }

  const report = (error: unknown) => events.emit('trouble', { doing: 'working on pages', error });
  const working = queue.work(
    'http',
    concurrency,
    async (ticket) => {
      held.add(ticket);
      await handle(ticket).catch(report);
      held.delete(ticket);
    },
    report,
  );
  const renewing = repeat(engine, 'renewing leases', LEASE_MS / 3, async () => {
    if (held.size > 0)
      await renewLeases(
        store.db,
        store.clientId,
        [...held].map(({ pageId }) => pageId),
      );
  });

  return {
    async stop() {
      const timer = setTimeout(() => stopping.abort(), graceMs);
      await working.close();
      clearTimeout(timer);
      await renewing.stop();
    },
  };
}
