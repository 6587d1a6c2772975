import type { Cadence } from '@jobfleet/core';
import type { Cron } from 'croner';
import { cronOf, describeCadence } from './cadence.ts';

const STALE_INTERVALS = 3;
/** Its multiples, taken modulo 1, stay evenly spaced however many there are. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A cadence's ticks as seen from one moment, in epoch milliseconds. */
export interface Calendar {
  /** The tick that follows one taken now. Ticks that were missed are not in it. */
  nextTick(cadence: Cadence, sourceId: number): number;
  /** Whether three intervals have passed since `freshAt`. */
  isStale(cadence: Cadence, freshAt: Date): boolean;
  /** For a cron expression, the mean of the next few gaps. */
  intervalMs(cadence: Cadence): number;
}

export function calendarAt(now: number): Calendar {
  // Working in a time zone is slow, and thousands of sources share a few expressions.
  const answers = new Map<string, number>();
  function ask(cadence: Extract<Cadence, { cron: string }>, question: string, answer: (cron: Cron) => number): number {
    const key = `${question} ${describeCadence(cadence)}`;
    if (!answers.has(key)) answers.set(key, answer(cronOf(cadence)));
    return answers.get(key) as number;
  }
  const moment = new Date(now);

  return {
    nextTick(cadence, sourceId) {
      if ('cron' in cadence) return ask(cadence, 'next', (cron) => Number(cron.nextRun(moment)));
      // Each source has its own place in the interval, and returns to it after a late tick.
      const { everyMs } = cadence;
      const place = Math.floor(((sourceId * GOLDEN_RATIO) % 1) * everyMs);
      return place + Math.ceil((now + everyMs / 2 - place) / everyMs) * everyMs;
    },
    isStale(cadence, freshAt) {
      if ('everyMs' in cadence) return Number(freshAt) < now - STALE_INTERVALS * cadence.everyMs;
      return (
        Number(freshAt) < ask(cadence, 'stale', (cron) => Number(cron.previousRuns(STALE_INTERVALS, moment).at(-1)))
      );
    },
    intervalMs(cadence) {
      if ('everyMs' in cadence) return cadence.everyMs;
      return ask(cadence, 'interval', (cron) => {
        const ticks = cron.nextRuns(8, moment).map(Number);
        return (Math.max(...ticks) - Math.min(...ticks)) / (ticks.length - 1);
      });
    },
  };
}
