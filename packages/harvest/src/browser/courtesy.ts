import { setTimeout as sleep } from 'node:timers/promises';
import type { Courtesy } from '@jobfleet/browser';
import { takeTurn } from '@jobfleet/store/gates/take-turn';
import { loadRobots } from '../page/check-robots.ts';
import { holdIfAsked } from '../page/hold-if-asked.ts';
import { gateOf, paceOf } from '../page/pace.ts';
import { disallowed } from '../page/page-error.ts';
import type { Visit } from '../page/visit.ts';

/** A turn is booked no further ahead than this, so that a `Retry-After` which comes meanwhile is heard. */
const BOOK_AHEAD_MS = 2000;

function atGateOf(url: string, visit: Visit): Visit {
  return { ...visit, claim: { ...visit.claim, gate: { ...visit.claim.gate, key: gateOf(url, {}) } } };
}

/**
 * Holds what a tab asks for to robots.txt and to each host's gate, until the visit's signal fires. With `paid`, the
 * claim is the turn of the first request.
 */
export function courtesyFor(visit: Visit, { paid }: { paid: boolean }): Required<Courtesy> {
  const { engine, claim, signal } = visit;
  const { spacingMs } = paceOf({}, claim.run.options);
  let paidGate = paid ? claim.page.gate : undefined;
  return {
    async admit(url) {
      const there = atGateOf(url, visit);
      const { key } = there.claim.gate;
      const { robots } = await loadRobots(there, new URL(url).origin);
      if (!robots.allows(url)) throw disallowed(url);
      let booked = paidGate === key;
      paidGate = undefined;
      while (!booked) {
        const turn = await takeTurn(engine.store.db, key, Math.max(spacingMs, robots.crawlDelayMs), BOOK_AHEAD_MS);
        booked = turn.booked;
        if (turn.waitMs > 0) await sleep(Math.min(turn.waitMs, BOOK_AHEAD_MS), undefined, { signal });
      }
    },
    onReply(reply) {
      const report = (error: unknown) => engine.events.emit('trouble', { doing: 'holding a gate', error });
      holdIfAsked(atGateOf(reply.url, visit), reply).catch(report);
    },
  };
}
