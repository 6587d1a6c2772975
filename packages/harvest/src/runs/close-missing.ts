import { counted } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { closePostings, countMisses } from '@jobfleet/store/postings/close-postings';
import type { PageSummary, StoredRun } from '@jobfleet/store/runs/end-run';
import type { Source } from '@jobfleet/store/sources/ensure-sources';

/** More than this many postings, and over half of a source, do not close on one run's word. */
const MASS_LOSS = 5;
const SECOND_OPINION_MS = 3_600_000;

export interface Closing {
  closed: number;
  massLossAt: Date | null;
  note?: string;
}

/** A posting that a new reader does not find may only have another key. An empty page is read alike by all. */
function changedReader(run: StoredRun, source: Source): boolean {
  return run.mixedReaders || (run.reader !== null && source.reader !== null && run.reader !== source.reader);
}

/** After a complete run: closes the postings whose absence is now proved. */
export async function closeMissing(tx: Db, run: StoredRun, source: Source, pages: PageSummary): Promise<Closing> {
  const nothing = { closed: 0, massLossAt: source.massLossAt };
  if (source.appendOnly || run.previousRunId === null) return nothing;
  if (!run.countsMisses) return { ...nothing, note: 'It was not read in one go, so it closes nothing.' };
  if (changedReader(run, source)) return { ...nothing, note: 'It was read in a new way, so it closes nothing.' };

  // A list shifts while it is paged, so one run can pass over a live posting.
  const missesNeeded = pages.filled > 1 || pages.paged > 0 ? 2 : 1;
  const missing = await countMisses(tx, source.id, run.id);
  const due = missing.filter(({ misses }) => misses >= missesNeeded).map(({ id }) => id);
  const openBefore = missing.length + run.rows - run.added;
  if (due.length > MASS_LOSS && due.length > openBefore / 2) {
    const massLossAt = source.massLossAt ?? run.progressAt;
    if (run.startedAt.getTime() - massLossAt.getTime() < SECOND_OPINION_MS) {
      const note = `${counted(due.length, 'job')} vanished at once; they close if a run an hour later agrees.`;
      return { closed: 0, massLossAt, note };
    }
  }
  return { closed: await closePostings(tx, due, 'missing'), massLossAt: null };
}
