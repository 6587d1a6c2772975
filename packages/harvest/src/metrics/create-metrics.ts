import type { Role } from '@jobfleet/store/schema/index';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Engine } from '../engine.ts';
import type { Readiness } from '../health/readiness.ts';
import { countEvents } from './count-events.ts';
import { fleetGauges } from './fleet-gauges.ts';
import { instrumentsOf } from './instruments.ts';
import { processGauges } from './process-gauges.ts';

export interface Metrics {
  type: string;
  /** Answers in an outage too, without the figures that it could not read. */
  scrape(): Promise<string>;
}

export function createMetrics(engine: Engine, roles: Role[], readiness: Readiness): Metrics {
  const registry = new Registry();
  const instruments = instrumentsOf(registry, 'jobfleet_');
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  countEvents(engine, instruments);
  const refresh = processGauges(engine, instruments, readiness);
  // Workers are many, and each would ask the store the same.
  const scrapeFleet = roles.some((role) => role !== 'worker') ? fleetGauges(engine) : async () => '';
  return {
    type: registry.contentType,
    async scrape() {
      const [fleet] = await Promise.all([scrapeFleet(), refresh()]);
      return (await registry.metrics()) + fleet;
    },
  };
}
