import { freshStore } from '../fresh-store.ts';
import { type Command, measure, type Usage } from '../measure.ts';
import { startStaticSites } from '../sites/static-sites.ts';
import { verdict, type Workload } from '../workload.ts';

const TRIES = 5;
const MOST_SECONDS = { '--help': 0.15, jobs: 1.5 };

async function median(command: Command): Promise<Usage> {
  const tries: Usage[] = [];
  while (tries.length < TRIES) tries.push(await measure(command));
  return tries.sort((a, b) => a.seconds - b.seconds)[Math.floor(TRIES / 2)] as Usage;
}

/** On an embedded store of 1,000 jobs, whose process is not running yet. */
export const startup: Workload = {
  async *run(bench) {
    if (!bench.wants('embedded')) return;
    const store = await freshStore(bench, 'embedded');
    await store.collect(await startStaticSites(bench, { hosts: 4, pagesEach: 10 }));
    for (const [call, most] of Object.entries(MOST_SECONDS)) {
      const usage = await median(store.command(call));
      yield { name: `jobfleet ${call}`, ...usage, verdict: verdict(usage.seconds < most, `< ${most} s`) };
    }
  },
};
