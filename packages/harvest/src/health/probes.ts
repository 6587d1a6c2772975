import type { Role } from '@jobfleet/store/schema/index';
import type { Engine } from '../engine.ts';
import { createMetrics } from '../metrics/create-metrics.ts';
import { createReadiness } from './readiness.ts';

export interface ProbeReply {
  status: number;
  type: string;
  body: string;
}

export type Probes = Record<'/metrics' | '/healthz' | '/readyz', () => Promise<ProbeReply>>;

function verdict(ok: boolean, details?: object): ProbeReply {
  return { status: ok ? 200 : 503, type: 'application/json', body: `${JSON.stringify({ ok, ...details })}\n` };
}

/** What a monitoring system asks of a process, by path. The engine's events are counted from this call on. */
export function createProbes(engine: Engine, roles: Role[], stopping?: AbortSignal): Probes {
  const readiness = createReadiness(engine);
  const metrics = createMetrics(engine, roles, readiness);
  return {
    '/metrics': async () => ({ status: 200, type: metrics.type, body: await metrics.scrape() }),
    // An outage of the store is no reason to restart this process, so liveness asks nothing of it.
    '/healthz': async () => verdict(true),
    async '/readyz'() {
      if (stopping?.aborted) return verdict(false, { draining: true });
      const answers = await readiness();
      return verdict(answers.store && answers.queue, answers);
    },
  };
}
