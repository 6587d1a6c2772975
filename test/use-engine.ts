import { DEFAULT_RUN_OPTIONS, readSettings } from '@jobfleet/core';
import { collect, openEngine, type Service } from '@jobfleet/harvest';
import { addSources, listSources, planOf } from '@jobfleet/harvest/sources/index';
import { listRuns } from '@jobfleet/store/runs/list-runs';
import { onTestFinished, vi } from 'vitest';
import { type Fleet, freshFleet } from './services/index.ts';

/** Waits for a condition for as long as a busy machine may need. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

/** The pipeline in the test's own process, on an empty fleet. Loopback is allowed and the rate is lifted. */
export async function useEngine(env = {}, own: Partial<Fleet> = {}) {
  const given = readSettings({ JOBFLEET_ALLOW_HOSTS: '127.0.0.0/8', JOBFLEET_RATE: '0', ...env });
  const settings = { ...given, fleet: { ...(await freshFleet()), ...own } };
  const engine = await openEngine(settings);
  const { db, pool } = engine.store;
  const services: Service[] = [];
  const transitions: string[] = [];
  engine.events.on('breaker', ({ to }) => transitions.push(to));
  onTestFinished(async () => {
    await Promise.all(services.map((service) => service.stop()));
    await engine.close();
  });
  const targetsOf = (urls) => [urls].flat().map((text) => (text.text ? text : { text }));

  return {
    engine,
    db,
    transitions,
    start(...starters) {
      services.push(...starters.map((start) => start(engine)));
    },
    sql: async (statement, values?) => (await pool.query(statement, values)).rows,
    schedule: (urls, choices) => addSources(db, targetsOf(urls), planOf(choices, settings)),
    sources: () => listSources(db),
    async collect(urls, options = {}) {
      const { rate, allowHosts } = settings;
      return (await collect(engine, targetsOf(urls), { ...DEFAULT_RUN_OPTIONS, rate, allowHosts, ...options })).runs;
    },
    /** Oldest first. */
    async runs() {
      const runs = [];
      for await (const run of listRuns(db)) runs.unshift(run);
      return runs;
    },
  };
}
