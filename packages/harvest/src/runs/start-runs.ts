import { ConflictError } from '@jobfleet/core';
import { urlPattern } from '@jobfleet/extract';
import { type Db, transaction } from '@jobfleet/store';
import { addPages, type NewPage } from '@jobfleet/store/pages/add-pages';
import { findRuns, findStoredRun } from '@jobfleet/store/runs/list-runs';
import { insertRuns, lockForNewRuns, type RunTerms, reopenRuns } from '@jobfleet/store/runs/open-runs';
import type { Source } from '@jobfleet/store/sources/ensure-sources';
import { startOfSource } from '../find/start-of-source.ts';
import { planPage } from '../page/plan-page.ts';
import { expandTemplate } from '../targets/url-template.ts';
import { noSuchRun } from './cancel-run.ts';

export interface RunRequest {
  source: Source;
  /** The target as it was given, and the address that it stands for. */
  target: string;
  url: string;
}

function firstPagesOf(runId: number, { source, url }: RunRequest): NewPage[] {
  if (source.templateValues) {
    const context = { route: { site: urlPattern(url) }, search: true };
    return expandTemplate(url, source.templateValues).map((search) => planPage(runId, { url: search }, context));
  }
  const { request, context } = startOfSource(source, url);
  return [planPage(runId, request, context)];
}

/** Starts a run of each source, or continues the one that is unfinished. Returns the runs' ids by source. */
export async function startRuns(db: Db, requests: RunRequest[], terms: RunTerms): Promise<Map<number, number>> {
  const bySource = new Map(requests.toReversed().map((request) => [request.source.id, request]));
  return transaction(db, async (tx) => {
    const unfinished = await lockForNewRuns(tx, [...bySource.keys()]);
    await reopenRuns(tx, [...unfinished.values()], terms);
    const fresh = requests.filter(
      (request) => bySource.get(request.source.id) === request && !unfinished.has(request.source.id),
    );
    const started = await insertRuns(
      tx,
      fresh.map(({ source, target }) => ({ sourceId: source.id, url: target })),
      terms,
    );
    const firstPages = fresh.flatMap((request) => firstPagesOf(started.get(request.source.id) as number, request));
    await addPages(tx, firstPages);
    return new Map([...unfinished, ...started]);
  });
}

/** Continues a run at the pages that it did not finish, on its own options except where `changes` has others. Returns its source. */
export async function resumeRun(
  db: Db,
  runId: number,
  changes: Partial<RunTerms['options']>,
  terms: Omit<RunTerms, 'options'>,
): Promise<number> {
  return transaction(db, async (tx) => {
    const stored = await findStoredRun(tx, runId);
    if (!stored) throw noSuchRun(runId);
    await lockForNewRuns(tx, [stored.sourceId]);
    const [run] = await findRuns(tx, [runId]);
    if (!run?.resumable) {
      throw new ConflictError(
        `Run ${runId} is ${run?.status} and cannot be resumed. Start a new one with: jobfleet collect ${stored.url}`,
      );
    }
    await reopenRuns(tx, [runId], { ...terms, options: { ...stored.options, ...changes } });
    return stored.sourceId;
  });
}
