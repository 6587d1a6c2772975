import { ConflictError } from '@jobfleet/core';
import { type Db, transaction } from '@jobfleet/store';
import { lockSchedules } from '@jobfleet/store/schedules/save-schedules';
import type { Source } from '@jobfleet/store/sources/ensure-sources';
import { type Scheduled, scheduleSources } from './schedule-sources.ts';

/** A paused source gets no ticks and is never stale. A run that is under way goes on. */
export function setPaused(db: Db, sources: Source[], paused: boolean): Promise<Scheduled[]> {
  return transaction(db, async (tx) => {
    const stored = await lockSchedules(
      tx,
      sources.map(({ id }) => id),
    );
    const planned = sources.map((source) => {
      const schedule = stored.get(source.id);
      if (schedule) return { ...schedule, source, paused };
      throw new ConflictError(
        `${source.name} has no schedule. Give it one with: jobfleet sources add <url> --every 6h`,
      );
    });
    return scheduleSources(tx, planned);
  });
}
