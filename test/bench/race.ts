import { join } from 'node:path';
import { checkRows } from './check-rows.ts';
import { freshStore } from './fresh-store.ts';
import { measure } from './measure.ts';
import type { Peer } from './peers/peer.ts';
import type { Sites } from './sites/start-sites.ts';
import { type Bench, MODES, type Mode, type Result, rated, ratioVerdict } from './workload.ts';

/**
 * Runs each peer and then each of our modes over the same sites. `least` is our target, as a ratio to the faster peer;
 * with a target for `again`, each mode collects a second time.
 */
export async function* race(
  bench: Bench,
  sites: Sites,
  peers: Peer[],
  least: Record<Mode, number> & { again?: number },
): AsyncIterable<Result> {
  let best: { name: string; rate: number } | undefined;
  for (const peer of peers.filter(({ name }) => bench.wants(name))) {
    const { version, command } = await peer.install();
    const output = join(bench.folder, `${peer.name}.jsonl`);
    const usage = await measure({
      ...command,
      env: { ...command.env, BENCH_TARGETS: JSON.stringify(sites.targets) },
      output,
    });
    await checkRows(peer.name, output, sites.truthPath);
    const result = rated(`${peer.name} ${version}`, sites.pages, usage);
    if (!best || result.rate > best.rate) best = { name: peer.name, rate: result.rate };
    yield result;
  }
  for (const mode of MODES.filter(bench.wants)) {
    const store = await freshStore(bench, mode);
    const collect = async (name: string, target: number): Promise<Result> => {
      const result = rated(name, sites.pages, await store.collect(sites));
      return { ...result, verdict: best && ratioVerdict(result.rate / best.rate, best.name, target) };
    };
    yield await collect(`jobfleet ${mode}`, least[mode]);
    if (least.again) yield await collect(`jobfleet ${mode}, again`, least.again);
  }
}
