import { type BreakerPhase, phaseOf } from '@jobfleet/net';
import { briskTransaction } from '@jobfleet/store/brisk-transaction';
import { type Gate, lockGate, updateGate } from '@jobfleet/store/gates/gate-health';
import type { Engine } from '../engine.ts';
import type { Visit } from '../page/visit.ts';
import { breakerOf, isHealthy, kindOfGate, nextHealth, type Sign } from './next-health.ts';

/** Time alone ends a pause, so that change is told by whoever records the first trial. */
function phasesBetween(before: Gate, after: Gate, now: number): BreakerPhase[] {
  const found = phaseOf(breakerOf(before), now);
  const firstTrial = found === 'half_open' && before.trials === 0 && after.failures !== before.failures;
  return [...new Set([firstTrial ? 'open' : found, found]), phaseOf(breakerOf(after), now)];
}

function announce({ events }: Engine, { key, fault }: Gate, phases: BreakerPhase[]): void {
  const kind = kindOfGate(key);
  for (const [index, to] of phases.slice(1).entries()) {
    const from = phases[index] as BreakerPhase;
    const message = (to === 'open' && fault) || undefined;
    if (from !== to) events.emit('breaker', { name: key, kind, from, to, message });
  }
}

/** Moves the fleet's breaker and pace for the visit's gate. A good reply at a healthy gate costs nothing. */
export async function recordSign({ engine, claim }: Visit, sign: Sign): Promise<void> {
  if (sign.good && isHealthy(claim.gate)) return;
  const { after, phases } = await briskTransaction(engine.store, async (tx) => {
    const { now, ...before } = await lockGate(tx, claim.gate.key);
    const after = nextHealth(before, sign, now.getTime(), engine.breakers.rules);
    await updateGate(tx, after.key, after);
    return { after, phases: phasesBetween(before, after, now.getTime()) };
  });
  announce(engine, after, phases);
}
