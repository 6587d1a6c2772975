import { freshStore } from '../fresh-store.ts';
import type { AtsPlan } from '../sites/ats-server.ts';
import { startSites } from '../sites/start-sites.ts';
import { MODES, rated, verdict, type Workload } from '../workload.ts';

/** Jobs a second, in fleet mode. */
const LEAST_RATE = 3000;

/** Greenhouse boards over HTTPS, from a loopback proxy that answers in the service's name. */
export const atsBoards: Workload = {
  unit: 'jobs',
  async *run(bench) {
    const plan: AtsPlan = { boards: bench.scaled(1000), jobsEach: 100 };
    const sites = await startSites(bench, new URL('../sites/ats-server.ts', import.meta.url), plan);
    for (const mode of MODES.filter(bench.wants)) {
      const store = await freshStore(bench, mode);
      const result = rated(`jobfleet ${mode}`, plan.boards * plan.jobsEach, await store.collect(sites));
      yield mode === 'fleet' ? { ...result, verdict: verdict(result.rate >= LEAST_RATE, `≥ ${LEAST_RATE}`) } : result;
    }
  },
};
