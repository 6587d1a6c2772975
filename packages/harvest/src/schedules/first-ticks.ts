import type { Cadence } from '@jobfleet/core';
import { calendarAt } from './calendar.ts';

const STAGGER_MS = 1000;

/**
 * Gives the first ticks of sources that are added or resumed together. Those with an interval begin at once, a second
 * apart, or closer if `count` of them would not otherwise fit in one interval.
 */
export function firstTicks(now: number, count: number): (cadence: Cadence, sourceId: number) => Date {
  const calendar = calendarAt(now);
  let given = 0;
  return (cadence, sourceId) =>
    new Date(
      'cron' in cadence
        ? calendar.nextTick(cadence, sourceId)
        : now + given++ * Math.min(STAGGER_MS, cadence.everyMs / count),
    );
}
