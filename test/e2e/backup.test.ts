import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeJobs } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { checkpoint, titlesAndPlaces, useJobfleet, useSite } from './kit/index.ts';

test('a store backed up in mid-run moves to a fleet, which finishes the run, and moves back', async () => {
  const jobs = makeJobs(60);
  const pause = checkpoint();
  const site = await useSite({ jobs, perPage: 20, faults: { 3: pause.fault } });
  const [laptop, fleet, second] = await Promise.all(['embedded', 'fleet', 'embedded'].map((mode) => useJobfleet(mode)));
  const file = join(laptop.folder, 'my store.backup');
  await writeFile(file, 'an older backup', { mode: 0o644 });

  laptop.startCollect(site.url, '--no-details');
  await pause.reached;
  expect(await laptop.run('backup', file)).toMatchObject({ code: 0, stderr: expect.stringContaining('40 jobs') });
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const before = await laptop.list('jobs');
  await laptop.crash();
  pause.release();

  await writeFile(join(fleet.folder, 'cut'), (await readFile(file)).subarray(0, -9));
  expect(await fleet.run('restore', 'cut')).toMatchObject({ code: 2, stderr: expect.stringContaining('cut short') });
  expect(await fleet.run('restore', file)).toMatchObject({ code: 0, stderr: expect.stringContaining('40 jobs') });
  const { run } = await fleet.collect(site.url, '--no-details');
  expect(run).toMatchObject({ id: '1', status: 'complete', added: 60 });
  const after = await fleet.list('jobs');
  expect(titlesAndPlaces(after)).toEqual(titlesAndPlaces(jobs));
  expect(after).toEqual(expect.arrayContaining(before));
  expect(await fleet.run('restore', file)).toMatchObject({ code: 2, stderr: expect.stringContaining('not empty') });

  await fleet.run('backup', file);
  await second.run('restore', file);
  expect(await second.list('jobs')).toEqual(after);
  expect(await second.list('changes')).toEqual(await fleet.list('changes'));
  expect((await second.collect(site.url, '--no-details')).run).toMatchObject({ id: '2', added: 0, closed: 0 });
});

test('a path that cannot be used is refused before any store is made', async () => {
  const { run, folder } = await useJobfleet('embedded');
  const refusal = (words) => ({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  expect(await run('backup', 'absent/store.backup')).toMatchObject(refusal('its folder does not exist'));
  expect(await run('restore', 'absent.backup')).toMatchObject(refusal('no such file'));
  expect(await run('restore', '-')).toMatchObject(refusal('no jobfleet backup'));
  expect(await readdir(folder)).toEqual([]);
});
