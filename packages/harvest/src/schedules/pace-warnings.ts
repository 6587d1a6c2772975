import type { Board } from '@jobfleet/ats';
import { counted, type Settings } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { crawlDelays } from '@jobfleet/store/gates/hold-gate';
import { activeSchedules } from '@jobfleet/store/schedules/active-schedules';
import { paceOf } from '../page/pace.ts';
import { planPage, startOf } from '../page/plan-page.ts';
import { calendarAt } from './calendar.ts';

/**
 * A sentence for each host or provider whose pace is too slow for its sources' schedules. Detail pages are not
 * counted, and a source that has not been read yet counts as one page, so the real need is no smaller.
 */
export async function paceWarnings(db: Db, settings: Pick<Settings, 'rate'>): Promise<string[]> {
  const calendar = calendarAt(Date.now());
  const delays = await crawlDelays(db);
  const loads = new Map<string, { sources: number; share: number }>();
  for (const { url, board, plan, pages } of await activeSchedules(db)) {
    const { request, context } = startOf({ url, board: board as Board | null });
    if (!URL.canParse(request.url)) continue;
    const { gate } = planPage(0, request, context);
    const { spacingMs } = paceOf(context.route, { rate: plan.options.rate ?? settings.rate });
    const runMs = (pages ?? 1) * Math.max(spacingMs, delays.get(gate) ?? 0);
    const { sources, share } = loads.get(gate) ?? { sources: 0, share: 0 };
    loads.set(gate, { sources: sources + 1, share: share + runMs / calendar.intervalMs(plan.cadence) });
  }
  return [...loads]
    .filter(([, { share }]) => share > 1)
    .map(
      ([gate, { sources, share }]) =>
        `The pace of ${gate} cannot meet the schedule of its ${counted(sources, 'source')}, whose listing pages need ` +
        `${share.toFixed(1)} times the requests that it allows. Runs will be late: lengthen the interval, or raise --rate.`,
    );
}
