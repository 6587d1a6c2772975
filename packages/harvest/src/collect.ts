import type { Run, RunOptions } from '@jobfleet/core';
import { sourcesOfRuns } from '@jobfleet/store/runs/sources-of-runs';
import type { Engine } from './engine.ts';
import { closeLapsedBy, IMPORT_CHECKS, startImportChecks } from './history/upkeep.ts';
import { type AwaitOptions, awaitRuns } from './runs/await-runs.ts';
import { resumeRun, startRuns } from './runs/start-runs.ts';
import { retrySources } from './sources/retry-sources.ts';
import { type Refusal, resolveTargets, type Target } from './targets/resolve-targets.ts';

export interface Collected {
  /** One for each source, in the order of the targets. */
  runs: Run[];
  sourceIds: number[];
  /** Targets that name no source. */
  refused: Refusal[];
  /** Postings of any source that closed meanwhile, though no run had missed them. */
  lapsed?: { ended: number; expired: number; unconfirmed: number };
}

/** Nothing works on an embedded store but the commands that are open, so a run there belongs to its command. */
function byHand({ store }: Engine): { urgent: boolean; attended: boolean } {
  return { urgent: true, attended: store.mode === 'embedded' };
}

/** Two targets may turn out to be one source. Its runs then follow each other, and the one that found the most news is told. */
export async function awaitCollected(
  engine: Engine,
  runIds: number[],
  waiting: AwaitOptions,
  checkIds: number[] = [],
): Promise<Collected> {
  const began = Date.now();
  const all = await awaitRuns(engine, [...checkIds, ...runIds], waiting);
  const ended = all.slice(0, checkIds.length).reduce((sum, { closed }) => sum + closed, 0);
  const lapsed = waiting.signal?.aborted ? undefined : { ended, ...(await closeLapsedBy(engine, began)) };
  const bySource = new Map<string, Run>();
  for (const run of all.slice(checkIds.length)) {
    const other = bySource.get(run.source);
    const isNews = !other || run.status === 'running' || (other.status !== 'running' && run.added > other.added);
    if (isNews) bySource.set(run.source, run);
  }
  return { runs: [...bySource.values()], sourceIds: await sourcesOfRuns(engine.store.db, runIds), refused: [], lapsed };
}

/** Harvests the targets now and waits. One bad target never stops the others. */
export async function collect(
  engine: Engine,
  targets: Target[],
  options: RunOptions,
  waiting: AwaitOptions = {},
): Promise<Collected> {
  const { db } = engine.store;
  const { requests, refused } = await resolveTargets(db, targets);
  const terms = { options, ...byHand(engine) };
  // With no scheduler about, this is the only time at which imported postings are looked after.
  const tends = options.details && requests.length > 0 && engine.store.mode === 'embedded';
  const checkIds = tends ? await startImportChecks(db, IMPORT_CHECKS.byCollect, terms) : [];
  const runIds = await startRuns(db, requests, terms);
  const sourceIds = [...new Set(requests.map(({ source }) => source.id))];
  const ordered = sourceIds.map((id) => runIds.get(id) as number);
  return { ...(await awaitCollected(engine, ordered, waiting, checkIds)), refused };
}

/** Runs these sources again, each on its own options except where `changes` has others, and waits. */
export async function retry(
  engine: Engine,
  sourceIds: number[],
  changes: Partial<RunOptions>,
  waiting: AwaitOptions = {},
): Promise<Collected> {
  const runIds = await retrySources(engine.store.db, sourceIds, changes, byHand(engine));
  return awaitCollected(engine, [...runIds.values()], waiting);
}

/** Continues one run and waits. */
export async function resume(
  engine: Engine,
  runId: number,
  changes: Partial<RunOptions>,
  waiting: AwaitOptions = {},
): Promise<Collected> {
  await resumeRun(engine.store.db, runId, changes, byHand(engine));
  return awaitCollected(engine, [runId], waiting);
}
