import { type Breaker, BreakerOpenError } from '@jobfleet/net';
import { ModelError } from './model-error.ts';

/** A wrong key needs a restart to mend, but an account may be topped up while a worker runs. */
const REFUSAL_MS = 3_600_000;

export type Admit = <T>(call: () => Promise<T>) => Promise<T>;

function isOutage(error: unknown): boolean {
  return error instanceof ModelError && (error.fault === 'unavailable' || error.fault === 'timeout');
}

/**
 * Decides whether a call may go out. Until the server has answered once, calls go one at a time, so that a refused
 * key costs one call however many sources want the model at that moment.
 */
export function createAdmission(breaker: Breaker): Admit {
  let isProven = false;
  let turn: Promise<unknown> | undefined;
  let refusal: { error: ModelError; until: number } | undefined;

  async function attempt<T>(call: () => Promise<T>): Promise<T> {
    if (refusal && Date.now() < refusal.until) throw refusal.error;
    try {
      const result = await breaker.run(call, isOutage);
      isProven = true;
      return result;
    } catch (error) {
      if (error instanceof BreakerOpenError)
        throw new ModelError('unavailable', error.message, Number.POSITIVE_INFINITY);
      if (error instanceof ModelError && error.fault === 'refused') refusal = { error, until: Date.now() + REFUSAL_MS };
      if (isOutage(error) || refusal?.error === error) isProven = false;
      throw error;
    }
  }

  return async (call) => {
    while (turn) await turn;
    if (isProven) return attempt(call);
    const result = attempt(call);
    const release = (): void => {
      turn = undefined;
    };
    turn = result.then(release, release);
    return result;
  };
}
