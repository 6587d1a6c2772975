import type { SchedulePlan } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { type Refusal, resolveTargets, type Target } from '../targets/resolve-targets.ts';
import { type Scheduled, scheduleSources } from './schedule-sources.ts';

export interface Added {
  scheduled: Scheduled[];
  /** Targets that name no source. */
  refused: Refusal[];
}

/** Puts the targets on one schedule. One bad target never stops the others. */
export async function addSources(db: Db, targets: Target[], plan: SchedulePlan): Promise<Added> {
  const { requests, refused } = await resolveTargets(db, targets);
  const planned = requests.map((request) => ({ ...request, plan }));
  return { scheduled: await scheduleSources(db, planned), refused };
}
