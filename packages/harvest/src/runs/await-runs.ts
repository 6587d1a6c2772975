import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Run } from '@jobfleet/core';
import { findRuns, progressOf } from '@jobfleet/store/runs/list-runs';
import { attendRuns } from '@jobfleet/store/runs/open-runs';
import { startDispatcher } from '../dispatcher.ts';
import type { Engine } from '../engine.ts';
import { repeat, together } from '../repeat.ts';
import { startWorker } from '../worker.ts';

export interface Progress {
  runs: number;
  ended: number;
  pages: number;
  rows: number;
  added: number;
}

export interface AwaitOptions {
  /** False leaves the pages to the fleet's workers. */
  work?: boolean;
  /** Stops the wait. The runs stay unfinished, and can be continued. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

const POLL_MS = 500;
const SETTLE_MS = 50;
const ATTEND_EVERY_MS = 5000;
/** How long the store may be out of reach before the wait gives up. */
const OUTAGE_MS = 60_000;

/** Resolves soon after a run ends in this process, and in any case after the polling interval. */
async function nextLook({ events }: Engine, signal?: AbortSignal): Promise<void> {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  const timer = setTimeout(stop, POLL_MS).unref();
  signal?.addEventListener('abort', stop);
  await Promise.all([once(events, 'runEnded', { signal: stopping.signal }).catch(() => {}), sleep(SETTLE_MS)]);
  clearTimeout(timer);
  signal?.removeEventListener('abort', stop);
}

async function watch(engine: Engine, runIds: number[], { signal, onProgress }: AwaitOptions): Promise<void> {
  let answeredAt = Date.now();
  while (!signal?.aborted) {
    const look = nextLook(engine, signal);
    try {
      const { running, ...counts } = await progressOf(engine.store.db, runIds);
      answeredAt = Date.now();
      onProgress?.({ runs: runIds.length, ended: runIds.length - running, ...counts });
      if (running === 0) return;
    } catch (error) {
      if (Date.now() - answeredAt > OUTAGE_MS) throw error;
    }
    await look;
  }
}

/** Works on the runs until they have ended, and returns them in the order given. */
export async function awaitRuns(engine: Engine, runIds: number[], options: AwaitOptions = {}): Promise<Run[]> {
  const { db } = engine.store;
  const services = together(
    startDispatcher(engine),
    repeat(engine, 'attending runs', ATTEND_EVERY_MS, () => attendRuns(db, runIds, true)),
    ...(options.work === false ? [] : [startWorker(engine, { graceMs: 0 })]),
  );
  await watch(engine, runIds, options).finally(() => services.stop());
  await attendRuns(db, runIds, false);
  const runs = new Map((await findRuns(db, runIds)).map((run) => [run.id, run]));
  return runIds.flatMap((id) => runs.get(String(id)) ?? []);
}
