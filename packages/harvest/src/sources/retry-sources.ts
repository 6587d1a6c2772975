import type { RunOptions } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import type { RunTerms } from '@jobfleet/store/runs/open-runs';
import { findSourcesById, type Source } from '@jobfleet/store/sources/ensure-sources';
import { latestRuns } from '@jobfleet/store/sources/read-sources';
import { startRuns } from '../runs/start-runs.ts';
import { failingSources } from './failing-sources.ts';

/** The ids of the sources that fail for this cause, or for any. */
export async function failingSourceIds(db: Db, cause?: string): Promise<number[]> {
  const groups = (await failingSources(db)).filter((group) => cause === undefined || group.cause === cause);
  return groups.flatMap(({ sources }) => sources.map(({ id }) => Number(id)));
}

/**
 * Starts a run of each source on the options of its latest, except where `changes` has others, and does not wait.
 * Returns the runs' ids by source.
 */
export async function retrySources(
  db: Db,
  sourceIds: number[],
  changes: Partial<RunOptions> = {},
  terms: Omit<RunTerms, 'options'> = { urgent: true, attended: false },
): Promise<Map<number, number>> {
  const sources = await findSourcesById(db, sourceIds);
  const requests = (await latestRuns(db, sourceIds)).map(({ sourceId, target, options }) => {
    const source = sources.get(sourceId) as Source;
    return {
      source,
      target,
      url: source.way?.shownAt ?? source.url,
      options: { ...options, stopAtKnown: false, ...changes },
    };
  });
  return startRuns(db, requests, terms);
}
