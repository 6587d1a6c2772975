import { type Run, type RunOptions, UsageError } from '@jobfleet/core';
import { ensureSources, type NewSource, type Source } from '@jobfleet/store/sources/ensure-sources';
import type { Engine } from './engine.ts';
import { type AwaitOptions, awaitRuns } from './runs/await-runs.ts';
import { resumeRun, startRuns } from './runs/start-runs.ts';
import { addressOf, sourceAt } from './targets/read-target.ts';

export interface Collected {
  /** One for each source, in the order of the targets. */
  runs: Run[];
  sourceIds: number[];
  /** Targets that name no source. */
  refused: { target: string; message: string }[];
}

/** Nothing works on an embedded store but the commands that are open, so a run there belongs to its command. */
function byHand({ store }: Engine): { urgent: boolean; attended: boolean } {
  return { urgent: true, attended: store.mode === 'embedded' };
}

/** Harvests the targets now and waits. One bad target never stops the others. */
export async function collect(
  engine: Engine,
  targets: string[],
  options: RunOptions,
  waiting: AwaitOptions = {},
): Promise<Collected> {
  const { db } = engine.store;
  const refused: Collected['refused'] = [];
  const wanted = targets.flatMap((target): { target: string; source: NewSource }[] => {
    try {
      const url = addressOf(target);
      if (!url) throw new UsageError(`"${target}" is not a URL or a domain.`);
      return [{ target, source: sourceAt(url) }];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refused.push({ target, message: error.message });
      return [];
    }
  });
  const sources = await ensureSources(
    db,
    wanted.map(({ source }) => source),
  );
  const requests = wanted.map(({ target, source }) => ({
    target,
    url: source.url,
    source: sources.get(source.name) as Source,
  }));
  const runIds = await startRuns(db, requests, { options, ...byHand(engine) });
  const sourceIds = [...new Set(requests.map(({ source }) => source.id))];
  const runs = await awaitRuns(
    engine,
    sourceIds.map((id) => runIds.get(id) as number),
    waiting,
  );
  return { runs, sourceIds, refused };
}

/** Continues one run and waits. */
export async function resume(
  engine: Engine,
  runId: number,
  changes: Partial<RunOptions>,
  waiting: AwaitOptions = {},
): Promise<Collected> {
  const sourceId = await resumeRun(engine.store.db, runId, changes, byHand(engine));
  return { runs: await awaitRuns(engine, [runId], waiting), sourceIds: [sourceId], refused: [] };
}
