import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseCount } from '@jobfleet/core';
import { PICK_UP_LIMIT_MS, runChaos, SPAN_LIMIT, SPAN_MS } from './run-chaos.ts';

const { values } = parseArgs({
  options: { faults: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [count, seed] = [parseCount(values.faults, '--faults'), parseCount(values.seed, '--seed')];
const folder = await mkdtemp(join(tmpdir(), 'jobfleet-chaos-'));
// Exiting, unlike dying of the signal, ends the servers and processes that the suite started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

let struck = 0;
const onFault = (name: string) => console.error(`${++struck}/${count} ${name}`);
const { faults, runs, jobs, longestPickUpMs, mostRequests, failures } = await runChaos({
  count,
  seed,
  folder,
  onFault,
});

console.log(`${count} faults, seed ${seed}`);
for (const [name, times] of Object.entries(faults)) console.log(`${String(times).padStart(6)}  ${name}`);
const endings = Object.entries(runs).map(([status, times]) => `${times} ${status}`);
console.log(`Runs: ${endings.join(', ')}
Jobs: ${jobs.open} listed at the end, ${jobs.replaced} replaced on the way
Longest wait of lost work: ${(longestPickUpMs / 1000).toFixed(1)} s (limit ${PICK_UP_LIMIT_MS / 1000})
Most requests to the paced host in ${SPAN_MS / 1000} s: ${mostRequests} (limit ${SPAN_LIMIT})`);

if (failures.length === 0) {
  console.log('Passed: exactly the true jobs, none doubled or wrongly closed, and every run ended.');
  await rm(folder, { recursive: true, force: true });
} else {
  console.log(`FAILED. The logs are in ${folder}.\n${failures.join('\n')}`);
  process.exitCode = 1;
}
