import type { BreakerRules } from '@jobfleet/core';
import { type Breaker, type BreakerOptions, createBreaker } from './breaker.ts';

/** What follows the colon tells apart several of a kind, so that one dead webhook does not stop the others. */
export type BreakerName = 'browser' | 'model' | `${'model' | 'notify'}:${string}`;

export interface Breakers {
  /** Also for the breakers of hosts and providers, which live in the store so that the fleet shares them. */
  readonly rules: BreakerRules;
  get(name: BreakerName): Breaker;
  /** Those that have been asked for. */
  list(): Breaker[];
}

export function createBreakers(options: BreakerOptions): Breakers {
  const breakers = new Map<string, Breaker>();
  return {
    rules: options.rules,
    get(name) {
      const breaker = breakers.get(name) ?? createBreaker(name, options);
      breakers.set(name, breaker);
      return breaker;
    },
    list: () => [...breakers.values()],
  };
}
