import { scheduledSourceIds } from '@jobfleet/store/sources/read-sources';
import type { Engine } from '../engine.ts';
import { type Refusal, resolveTargets } from '../targets/resolve-targets.ts';
import type { Added } from './add-sources.ts';
import { removeSources } from './remove-sources.ts';
import { type PlannedSource, scheduleSources } from './schedule-sources.ts';
import type { SourceEntry } from './sources-file.ts';

export interface Applied extends Added {
  /** The scheduled sources that the list does not name, and whether they were removed. */
  unlisted: number;
  pruned: boolean;
}

/** Pairs each entry with its source. An entry that names no source, or the same one as an earlier, is refused. */
async function resolveEntries(engine: Engine, entries: SourceEntry[]) {
  const targets = entries.map(({ target }) => target);
  const resolved = await resolveTargets(engine.store.db, targets);
  const requests = new Map(resolved.requests.map((request) => [request.target, request]));
  const messages = new Map(resolved.refused.map(({ target, message }) => [target, message]));
  const planned = new Map<number, PlannedSource & { line: number }>();
  const refused: Refusal[] = [];
  for (const { line, target, plan, paused } of entries) {
    const request = requests.get(target.text);
    const earlier = request && planned.get(request.source.id);
    if (request && !earlier) planned.set(request.source.id, { ...request, plan, paused, line });
    else {
      const why = earlier ? `${target.text} is the same source as on line ${earlier.line}.` : messages.get(target.text);
      refused.push({ target: target.text, message: `Line ${line}: ${why}` });
    }
  }
  return { planned, refused };
}

/**
 * Makes the schedules match a list. Sources that it does not name are removed only with `prune`, and not if an entry
 * was refused, since that entry may have meant one of them.
 */
export async function applySources(engine: Engine, entries: SourceEntry[], { prune = false } = {}): Promise<Applied> {
  const { db } = engine.store;
  const { planned, refused } = await resolveEntries(engine, entries);
  const scheduled = await scheduleSources(db, [...planned.values()]);
  const unlisted = (await scheduledSourceIds(db)).filter((id) => !planned.has(id));
  const pruned = prune && refused.length === 0;
  if (pruned) await removeSources(db, unlisted);
  return { scheduled, refused, unlisted: unlisted.length, pruned };
}
