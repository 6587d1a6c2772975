import { counted, type RunStatus, type Stop, type StopReason } from '@jobfleet/core';
import type { Ending, PageSummary, StoredRun } from '@jobfleet/store/runs/end-run';
import { shortfall } from './shortfall.ts';

/** Reasons that give a run a status of their own, the weightiest first. */
const STATUS_BY_REASON: [StopReason, RunStatus][] = [
  ['cancelled', 'cancelled'],
  ['wall', 'awaiting_human'],
  ['validation_failed', 'halted'],
];

function cutShort(rows: number, pages: PageSummary, stop: Stop): Ending {
  const status = STATUS_BY_REASON.find(([reason]) => reason === stop.reason)?.[1] ?? (rows > 0 ? 'partial' : 'failed');
  const tally = pages.failed > 0 ? `${counted(pages.listed, 'page')} done, ${pages.failed} failed; ` : '';
  const kept = rows > 0 ? ` ${tally}${counted(rows, 'job')} kept, and none closed.` : '';
  return {
    status,
    stopReason: stop.reason,
    message: stop.message + kept,
    resumable: pages.failed > 0 && status !== 'cancelled',
  };
}

/** Judges a run by its listing pages alone. Failed detail pages are only counted. */
export function verdictOf(run: Pick<StoredRun, 'rows' | 'claimedTotal'>, pages: PageSummary): Ending {
  const weighty = STATUS_BY_REASON.map(([reason]) => pages.stops.find((stop) => stop.reason === reason));
  // A list with no way on is best explained by its claimed total, where that shows what is missing.
  const failure = pages.stops.find(({ reason }) => reason !== 'no_next_page');
  const stop =
    weighty.find(Boolean) ?? failure ?? shortfall('The source', run.rows, run.claimedTotal) ?? pages.stops[0];
  const ending: Ending = stop
    ? cutShort(run.rows, pages, stop)
    : {
        status: 'complete',
        stopReason: run.rows > 0 ? 'end_of_list' : 'empty_list',
        message: run.rows > 0 ? 'Reached the end of the list.' : 'The source has no openings.',
        resumable: false,
      };
  if (pages.failedDetails === 0 || ending.status === 'cancelled') return ending;
  return {
    ...ending,
    message: `${ending.message} ${counted(pages.failedDetails, 'detail page')} failed; the next run tries again.`,
  };
}
