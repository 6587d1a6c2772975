import { isDeepStrictEqual } from 'node:util';
import type { SchedulePlan } from '@jobfleet/core';
import { type Db, transaction } from '@jobfleet/store';
import { storeTime } from '@jobfleet/store/clock';
import { lockSchedules, type NewSchedule, saveSchedules } from '@jobfleet/store/schedules/save-schedules';
import type { RunRequest } from '../runs/start-runs.ts';
import { firstTicks } from '../schedules/first-ticks.ts';

/** A target that has been resolved, and how it is to be harvested. */
export interface PlannedSource extends RunRequest {
  plan: SchedulePlan;
  /** Left out, a source stays as it is. */
  paused?: boolean;
}

export interface Scheduled {
  id: number;
  name: string;
  change: 'added' | 'changed' | 'unchanged';
  /** Null if it is paused. */
  nextDueAt: Date | null;
}

/**
 * Puts sources on schedules, or changes the ones that they have. A source keeps its next tick unless its cadence
 * changes, so doing this again changes nothing. Where a source is given twice, the later one counts.
 */
export function scheduleSources(db: Db, planned: PlannedSource[]): Promise<Scheduled[]> {
  const bySource = new Map(planned.map((one) => [one.source.id, one]));
  return transaction(db, async (tx) => {
    const stored = await lockSchedules(tx, [...bySource.keys()]);
    const firstTick = firstTicks(await storeTime(tx), bySource.size);
    const changed: NewSchedule[] = [];
    const results = [...bySource.values()].map(({ source: { id, name }, target, url, plan, paused }): Scheduled => {
      const before = stored.get(id);
      const kept = isDeepStrictEqual(before?.plan.cadence, plan.cadence) ? before?.dueAt : null;
      const dueAt = (paused ?? before?.dueAt === null) ? null : (kept ?? firstTick(plan.cadence, id));
      const same = before?.url === url && before.dueAt === dueAt && isDeepStrictEqual(before.plan, plan);
      if (!same) changed.push({ sourceId: id, target, url, plan, dueAt });
      return { id, name, change: same ? 'unchanged' : before ? 'changed' : 'added', nextDueAt: dueAt };
    });
    await saveSchedules(tx, changed);
    return results;
  });
}
