import type { Run } from '@jobfleet/core';
import { fields, type View } from '@jobfleet/export/view';

/** "2026-12-03 14:05", in this machine's time zone. */
export function localMinute(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

export const runView: View<Run> = {
  table: [
    { name: 'id', value: (run) => run.id, whole: true },
    ...fields<Run>('source'),
    { name: 'status', value: (run) => run.status, whole: true },
    { name: 'reason', value: (run) => run.stopReason, whole: true },
    ...fields<Run>('rows', 'added', 'closed'),
    { name: 'started', value: (run) => localMinute(run.startedAt), whole: true },
    ...fields<Run>('via', 'pages', 'message'),
  ],
  flat: [
    ...fields<Run>('id', 'source', 'url', 'status', 'stopReason', 'message', 'resumable', 'via', 'extractorVersion'),
    ...fields<Run>('pages', 'failedPages', 'detailPages', 'browserPages', 'modelCalls'),
    ...fields<Run>('rows', 'claimedTotal', 'added', 'closed', 'startedAt', 'endedAt'),
  ],
  empty: 'No runs found. Start one with "jobfleet collect <url>".',
};
