import { type BreakerRules, messageOf } from '@jobfleet/core';
import { afterCall, type BreakerPhase, CLOSED, phaseOf } from './state.ts';

/** How long a caller is told to wait while another's trial is under way. */
const TRIAL_WAIT_MS = 1000;

/** The call was not made. It is no failure of the work, which should be tried again after `waitMs`. */
export class BreakerOpenError extends Error {
  override readonly name = 'BreakerOpenError';

  constructor(
    readonly breaker: string,
    readonly waitMs: number,
    lastFault: string,
  ) {
    super(`The ${breaker} breaker is open for ${Math.ceil(waitMs / 1000)} s more, after this: ${lastFault}`);
  }
}

export interface BreakerTransition {
  /** A service's name, or a gate's key. */
  name: string;
  /** One of a few values, and so fit to label a metric: `host`, `provider`, or the name up to its first colon. */
  kind: string;
  from: BreakerPhase;
  to: BreakerPhase;
  /** The failure that opened it. */
  message?: string;
}

export interface Breaker {
  readonly name: string;
  readonly kind: BreakerTransition['kind'];
  phase(): BreakerPhase;
  /**
   * Makes the call, or throws `BreakerOpenError`. An error for which `isFault` is false, such as a bad request or a
   * cancelled call, says nothing of the service and counts neither way.
   */
  run<T>(call: () => Promise<T>, isFault?: (error: unknown) => boolean): Promise<T>;
}

export interface BreakerOptions {
  rules: BreakerRules;
  onTransition(transition: BreakerTransition): void;
  now?: () => number;
}

/** A breaker in this process's memory. It allows one trial at a time. */
export function createBreaker(name: string, { rules, onTransition, now = Date.now }: BreakerOptions): Breaker {
  const kind = name.split(':')[0] as string;
  let state = CLOSED;
  let told: BreakerPhase = 'closed';
  let onTrial = false;
  let lastFault = '';

  function phase(): BreakerPhase {
    const [from, to] = [told, phaseOf(state, now())];
    told = to;
    const message = to === 'open' ? lastFault : undefined;
    if (from !== to) onTransition({ name, kind, from, to, message });
    return to;
  }

  function record(good: boolean): void {
    state = afterCall(state, good, now(), rules);
    phase();
  }

  async function run<T>(call: () => Promise<T>, isFault = (_: unknown) => true): Promise<T> {
    const before = phase();
    if (before === 'open') throw new BreakerOpenError(name, (state.openUntil as number) - now(), lastFault);
    const trial = before === 'half_open';
    if (trial && onTrial) throw new BreakerOpenError(name, Math.min(TRIAL_WAIT_MS, rules.pauseMs), lastFault);
    onTrial ||= trial;
    try {
      const result = await call();
      record(true);
      return result;
    } catch (error) {
      if (isFault(error)) {
        lastFault = messageOf(error);
        record(false);
      }
      throw error;
    } finally {
      if (trial) onTrial = false;
    }
  }

  return { name, kind, phase, run };
}
