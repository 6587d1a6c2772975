import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { CheckedRow } from '../check-rows.ts';
import type { Bench } from '../workload.ts';

export interface Target {
  url: string;
  /** What a person would write for a peer: CSS for the `row`, the `next` link, and each field within a row. */
  selectors?: { row: string; next: string; fields: Record<string, string> };
}

export interface Sites {
  targets: Target[];
  /** Of listings, on all targets together. */
  pages: number;
  /** What a client needs in its environment to reach them. */
  env?: Record<string, string>;
  /** The rows that they hold, as JSON Lines. */
  truthPath: string;
}

/** Serves the sites, and passes all their rows to `record`. */
type Build<Plan> = (
  plan: Plan,
  record: (rows: CheckedRow[]) => void,
) => Promise<Omit<Sites, 'truthPath'> & { close?(): unknown }>;

/** Runs a file that calls `offerSites` as a process of its own, so that serving costs the contenders' figures nothing. */
export async function startSites(bench: Bench, file: URL, plan: object): Promise<Sites> {
  const truthPath = join(await mkdtemp(join(bench.folder, 'sites')), 'truth.jsonl');
  const child = fork(file, [JSON.stringify(plan), truthPath]);
  const exited = once(child, 'exit');
  bench.atEnd(() => {
    if (child.connected) child.disconnect();
    return exited;
  });
  const failed = exited.then(() => Promise.reject(new Error('The practice sites did not start.')));
  const [sites] = await Promise.race([once(child, 'message'), failed]);
  return { ...sites, truthPath };
}

/** The other end of `startSites`. */
export async function offerSites<Plan>(build: Build<Plan>): Promise<void> {
  const [plan = '', truthPath = ''] = process.argv.slice(2);
  const record = (rows: CheckedRow[]) =>
    appendFileSync(truthPath, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  const { close, ...sites } = await build(JSON.parse(plan), record);
  process.once('disconnect', async () => {
    await close?.();
    process.exit();
  });
  process.send?.(sites);
}
