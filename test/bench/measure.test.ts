import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkRows } from './check-rows.ts';
import { measure } from './measure.ts';

const node = (script) => ({ program: process.execPath, args: ['-e', script] });

test('a detached process that outlives the command counts towards its CPU time and memory', async () => {
  const helper = `globalThis.held = Buffer.alloc(200e6, 1);
    while (process.cpuUsage().user < 500_000);
    setTimeout(() => console.log('done'), 300);
    process.stdin.on('end', () => setTimeout(() => {}, 2000)).resume();`;
  const usage = await measure(
    node(`const helper = child_process.spawn(process.execPath, ['-e', ${JSON.stringify(helper)}], { detached: true });
      helper.stdout.once('data', () => process.exit());`),
  );
  expect(usage.cpuSeconds).toBeGreaterThanOrEqual(0.5);
  expect(usage.peakBytes).toBeGreaterThan(200e6);
});

test('a command that fails gives no figure, but its own words', async () => {
  await expect(measure(node('console.error("no " + "store"); process.exitCode = 1'))).rejects.toThrow('no store');
});

test('rows must be the true ones, each once, in any order', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-rows-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  async function file(titles) {
    const lines = [...titles].map((title) => `${JSON.stringify({ title, location: 'Cork', url: '/' })}\n`);
    await writeFile(join(folder, titles), lines);
    return join(folder, titles);
  }
  const truth = await file('AB');
  await expect(checkRows('peer', await file('BA'), truth)).resolves.toBeUndefined();
  await expect(checkRows('peer', await file('AA'), truth)).rejects.toThrow(/1 missing.*"B.*1 wrong or doubled.*"A/);
});
