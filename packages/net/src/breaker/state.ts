import type { BreakerRules } from '@jobfleet/core';

export type BreakerPhase = 'closed' | 'open' | 'half_open';

/** All that a breaker remembers. It is plain data, so it can live in a process or in a row of the store. */
export interface BreakerState {
  /** In a row. */
  failures: number;
  /** Good trials since it last opened. */
  trials: number;
  /** When it begins to allow trials, in epoch milliseconds. Null while it is closed. */
  openUntil: number | null;
}

export const CLOSED: BreakerState = { failures: 0, trials: 0, openUntil: null };

export function phaseOf({ openUntil }: BreakerState, now: number): BreakerPhase {
  if (openUntil === null) return 'closed';
  return now < openUntil ? 'open' : 'half_open';
}

/** The state after one call. A call that ends while the breaker is open began before it opened, and is no trial. */
export function afterCall(state: BreakerState, good: boolean, now: number, rules: BreakerRules): BreakerState {
  const phase = phaseOf(state, now);
  if (phase === 'open') return state;
  if (good) {
    const trials = state.trials + 1;
    return phase === 'closed' || trials >= rules.trials ? CLOSED : { ...state, failures: 0, trials };
  }
  const failures = state.failures + 1;
  const opens = phase === 'half_open' || failures >= rules.failures;
  return { failures, trials: 0, openUntil: opens ? now + rules.pauseMs : null };
}
