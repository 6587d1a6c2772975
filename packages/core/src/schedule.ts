import type { RunOptions } from './run.ts';

/** When a source is harvested: at an interval, or at the times of a cron expression. */
export type Cadence = { everyMs: number } | { cron: string; timeZone: string };

/** What is stored with a scheduled source. */
export interface SchedulePlan {
  cadence: Cadence;
  /** Set for a list that is sorted by date: runs stop at known rows, but this often one reads the whole list. */
  sweepMs: number | null;
  /** What is left out follows the scheduler's settings. */
  options: Partial<RunOptions>;
}
