import type { RunStatus, StopReason, Via } from '@jobfleet/core';
import type { ExtractorOrigin } from '@jobfleet/store/schema/index';

/** What happens in this process, for logs and metrics. */
export interface HarvestEvents {
  /** A visit was committed. */
  page: [
    {
      runId: number;
      kind: 'list' | 'detail';
      via: Via;
      outcome: 'done' | 'retried' | 'postponed' | 'failed';
      ms: number;
      rows: number;
      added: number;
      message?: string;
    },
  ];
  /** A page's rows failed validation. */
  invalid: [{ runId: number; rule: string; message: string }];
  learned: [{ runId: number; site: string; version: number; origin: ExtractorOrigin; repair: boolean }];
  runEnded: [{ runId: number; source: string; status: RunStatus; stopReason: StopReason; message: string }];
  /** The store or the queue failed us. The work is not lost, and is picked up again. */
  trouble: [{ doing: string; error: unknown; runId?: number }];
}
