import { crawleeBrowser } from '../peers/crawlee-browser.ts';
import { race } from '../race.ts';
import { startScriptedSites } from '../sites/scripted-sites.ts';
import type { Workload } from '../workload.ts';

/** Lists that scripts draw from a JSON API: on the run that learns them, and on the next. */
export const scriptDrawn: Workload = {
  unit: 'pages',
  async *run(bench) {
    const sites = await startScriptedSites(bench, { kind: 'offset', pagesEach: bench.scaled(100) });
    yield* race(bench, sites, [crawleeBrowser], { embedded: 10, fleet: 10, again: 40 });
  },
};

/** Lists whose rows are decoded in each page. */
export const browserOnly: Workload = {
  unit: 'pages',
  async *run(bench) {
    const sites = await startScriptedSites(bench, { kind: 'linked', pagesEach: bench.scaled(50) });
    yield* race(bench, sites, [crawleeBrowser], { embedded: 2, fleet: 2 });
  },
};
