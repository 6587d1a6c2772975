import { VERSION } from '@jobfleet/core';
import type { Role } from '@jobfleet/store/schema/index';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Engine } from '../engine.ts';
import type { Readiness } from '../health/readiness.ts';
import { countEvents } from './count-events.ts';
import { fleetGauges } from './fleet-gauges.ts';
import { instrumentsOf } from './instruments.ts';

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
  instruments.gauge('build_info', 'The release that this process runs.', 'version').set({ version: VERSION }, 1);
  const up = instruments.gauge('dependency_up', '1 if it answered this process just now.', 'dependency');
  // Workers are many, and each would ask the store the same.
  const scrapeFleet = roles.some((role) => role !== 'worker') ? fleetGauges(engine) : async () => '';
  return {
    type: registry.contentType,
    async scrape() {
      const [answers, fleet] = await Promise.all([readiness(), scrapeFleet()]);
      for (const [dependency, answered] of Object.entries(answers)) up.set({ dependency }, Number(answered));
      return (await registry.metrics()) + fleet;
    },
  };
}
