import type { Run, Settings } from '@jobfleet/core';
import { type AwaitOptions, openEngine } from '@jobfleet/harvest';
import { awaitCollected } from '@jobfleet/harvest/collect';
import { type Context, contextOf } from './operation.ts';

/** For a process with no worker of its own, which works on the runs that it starts, as `collect` does. */
export interface Session {
  context: Context;
  /** Works on the runs until they end, the signal fires or the session closes. */
  finish(runs: Run[], waiting?: AwaitOptions): Promise<Run[]>;
  /** Unfinished runs are put down in good order, and can be continued. */
  close(): Promise<void>;
}

export async function openSession(settings: Settings): Promise<Session> {
  const engine = await openEngine(settings);
  const closing = new AbortController();
  const underWay = new Set<Promise<unknown>>();
  let closed: Promise<void> | undefined;
  return {
    context: contextOf(engine, engine.store.mode === 'embedded'),
    async finish(runs, waiting = {}) {
      const signal = AbortSignal.any([closing.signal, ...(waiting.signal ? [waiting.signal] : [])]);
      const runIds = runs.map(({ id }) => Number(id));
      const work = awaitCollected(engine, runIds, { ...waiting, signal }).finally(() => underWay.delete(work));
      underWay.add(work);
      return (await work).runs;
    },
    close() {
      closing.abort();
      closed ??= Promise.allSettled(underWay).then(() => engine.close());
      return closed;
    },
  };
}
