import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FAULTS } from '../chaos/faults.ts';
import { runChaos } from '../chaos/run-chaos.ts';

test('a fleet ends with exactly the true jobs after one fault of every kind', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-chaos-'));
  const { faults, failures } = await runChaos({ count: Object.keys(FAULTS).length, seed: 1, folder });
  expect(failures, `The logs are in ${folder}.`).toEqual([]);
  expect(new Set(Object.values(faults))).toEqual(new Set([1]));
  await rm(folder, { recursive: true, force: true });
});
