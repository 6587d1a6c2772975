import { phaseOf } from '@jobfleet/net';
import { LANES } from '@jobfleet/queue';
import { trippedGates } from '@jobfleet/store/gates/gate-health';
import { fleetFigures } from '@jobfleet/store/overview/fleet-figures';
import { workload } from '@jobfleet/store/overview/workload';
import { listProcesses } from '@jobfleet/store/processes/heartbeats';
import { ROLES } from '@jobfleet/store/schema/index';
import { Registry } from 'prom-client';
import type { Engine } from '../engine.ts';
import { breakerOf, kindOfGate } from '../gates/next-health.ts';
import { sharedLook } from '../health/shared-look.ts';
import { countStaleSources } from '../sources/list-sources.ts';
import { type Instruments, instrumentsOf } from './instruments.ts';

/** Half of the time that Prometheus gives a scrape. */
const READ_LIMIT_MS = 5000;

type Reading = (engine: Engine, instruments: Instruments) => Promise<void>;

const readQueue: Reading = async ({ queue }, { gauge }) => {
  const depth = gauge('queue_depth', 'Page jobs in the queue.', 'lane', 'state');
  for (const lane of LANES)
    for (const [state, count] of Object.entries(await queue.counts(lane))) depth.set({ lane, state }, count);
};

const readWork: Reading = async ({ store: { db } }, { gauge }) => {
  const { sources, runningRuns, pages } = await workload(db);
  const { oldestDueSeconds, awaitingHuman, haltedSources } = await fleetFigures(db);
  const unfinished = gauge('pages', 'Unfinished pages in the store.', 'state');
  for (const [state, count] of Object.entries(pages)) unfinished.set({ state }, count);
  gauge('queue_age_seconds', 'How long the oldest page that is due has waited for a worker.').set(oldestDueSeconds);
  gauge('runs_running', 'Runs under way.').set(runningRuns);
  gauge('runs_awaiting_human', 'Runs that wait for a person.').set(awaitingHuman);
  gauge('sources', 'Sources.').set(sources);
  gauge('stale_sources', 'Scheduled sources with no complete run for three intervals.').set(
    await countStaleSources(db),
  );
  gauge('halted_sources', 'Sources whose latest run halted.').set(haltedSources);
};

const readProcesses: Reading = async ({ store: { db } }, { gauge }) => {
  const alive = await listProcesses(db);
  const processes = gauge('processes', 'Processes with a recent heartbeat.', 'role');
  for (const role of ROLES) processes.set({ role }, alive.filter(({ roles }) => roles.includes(role)).length);
};

const readGates: Reading = async ({ store: { db } }, { gauge }) => {
  const breakers = gauge('breakers', 'Hosts and providers whose breaker is not closed.', 'kind', 'phase');
  for (const kind of ['host', 'provider']) for (const phase of ['open', 'half_open']) breakers.set({ kind, phase }, 0);
  for (const gate of await trippedGates(db))
    breakers.inc({ kind: kindOfGate(gate.key), phase: phaseOf(breakerOf(gate), Date.now()) });
};

const READINGS = [readQueue, readWork, readProcesses, readGates];

/**
 * The state of the whole fleet, which every process that reports it reports alike: queries take the `max` of these
 * gauges, never the `sum`. Each reading starts afresh, so one that fails leaves a gap rather than an old value.
 */
export function fleetGauges(engine: Engine): () => Promise<string> {
  const looks = READINGS.map((read) =>
    sharedLook(READ_LIMIT_MS, async () => {
      const registry = new Registry();
      await read(engine, instrumentsOf(registry, 'jobfleet_fleet_'));
      return registry.metrics();
    }),
  );
  const leaveOut = (error: unknown): string => {
    engine.events.emit('trouble', { doing: "reading the fleet's figures", error });
    return '';
  };
  return async () => (await Promise.all(looks.map((look) => look().catch(leaveOut)))).join('');
}
