import type { Queue, Worker, WorkerOptions } from 'bullmq';
import type { Lane, PageJob } from './page-queue.ts';

export type LaneQueue = Pick<Queue<PageJob>, 'addBulk' | 'getJobCounts' | 'waitUntilReady' | 'close'> & ErrorSource;
export type LaneWorker = Pick<Worker<PageJob>, 'close' | 'pause'> & ErrorSource;

interface ErrorSource {
  on(event: 'error', listener: (error: Error) => void): unknown;
}

/** BullMQ, connected to one of its backends. */
export interface Driver {
  queue(lane: Lane): LaneQueue;
  worker(
    lane: Lane,
    process: (job: { data: PageJob }) => Promise<void>,
    options: Omit<WorkerOptions, 'connection'>,
  ): LaneWorker;
  ping(): Promise<unknown>;
  /** Words a failure of the backend for the person who must fix it. */
  explain(error: unknown): Error;
  close(): Promise<void>;
}
