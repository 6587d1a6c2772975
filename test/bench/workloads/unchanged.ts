import { freshStore } from '../fresh-store.ts';
import { startStaticSites } from '../sites/static-sites.ts';
import { MODES, rated, ratioVerdict, type Workload } from '../workload.ts';

/** The static sites, twice. They send no ETags, as few real listings do, so every page is downloaded again. */
export const unchanged: Workload = {
  unit: 'pages',
  async *run(bench) {
    const sites = await startStaticSites(bench);
    for (const mode of MODES.filter(bench.wants)) {
      const store = await freshStore(bench, mode);
      const first = rated(`jobfleet ${mode}, first`, sites.pages, await store.collect(sites));
      yield first;
      const again = rated(`jobfleet ${mode}, again`, sites.pages, await store.collect(sites));
      yield { ...again, verdict: ratioVerdict(again.rate / first.rate, 'the first', 2) };
    }
  },
};
