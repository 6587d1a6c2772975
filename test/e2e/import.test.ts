import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeJobs } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { useJobfleet, useSite } from './kit/index.ts';

const fresh = () => useJobfleet('fleet', { daemons: false });
const fieldsOf = (jobs) =>
  jobs.map(({ id, sources, firstSeenAt, ...fields }) => fields).sort((a, b) => a.url.localeCompare(b.url));

test('our own exports come back as the same jobs, in the same store and in an empty one', async () => {
  const [jobfleet, site] = await Promise.all([fresh(), useSite({ jobs: makeJobs(12) })]);
  await jobfleet.run('collect', site.url);
  const jobs = await jobfleet.list('jobs');
  for (const format of ['csv', 'json']) {
    const path = join(jobfleet.folder, `jobs.${format}`);
    await writeFile(path, (await jobfleet.run('jobs', '--format', format)).stdout);
    const empty = await fresh();
    expect(await empty.run('import', path)).toMatchObject({ code: 0, stderr: expect.stringContaining('12 new') });
    expect(fieldsOf(await empty.list('jobs'))).toEqual(fieldsOf(jobs));
  }
  await jobfleet.run('import', 'jobs.json');
  expect((await jobfleet.list('jobs')).map(({ id }) => id).sort()).toEqual(jobs.map(({ id }) => id).sort());
  expect((await jobfleet.collect(site.url)).run).toMatchObject({ rows: 12, added: 0, closed: 0 });
});

test('imported rows are matched, explained, overruled for good, and renamed by an alias', async () => {
  const jobfleet = await fresh();
  const csv = `source,title,company,location
one,R&D Lead,Norvik,Dubai
two,R&amp;D Lead - Dubai,Norvik,
,,Norvik,Oslo
one,Welder,Norvik,Oslo
two,Welder,NVK,Oslo`;
  await writeFile(join(jobfleet.folder, 'rows.csv'), csv);
  expect(await jobfleet.run('import', 'rows.csv')).toMatchObject({
    code: 1,
    stderr: 'rows.csv, line 4: it has no title.\nRead 5 rows: 4 new, 0 changed, 0 unchanged, 1 refused.\n',
  });
  expect(await jobfleet.run('import', 'absent.csv')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no such file'),
  });
  const ids = async () => (await jobfleet.list('jobs')).map(({ id }) => id).sort();
  expect(await ids()).toEqual(['1', '3', '4']);
  expect((await jobfleet.run('jobs', 'show', 2)).stdout).toMatch(/^id +1\n[\s\S]*\n {2}2 {2}two, [\s\S]*Merged: /);

  expect((await jobfleet.run('jobs', 'split', 1)).stdout).toBe('1\n2\n');
  await jobfleet.run('employers', 'alias', 'Norvik', 'NVK');
  expect(await jobfleet.list('employers')).toEqual([{ name: 'Norvik', alias: 'NVK' }]);
  expect(await jobfleet.run('derive')).toMatchObject({ code: 0 });
  expect(await ids()).toEqual(['1', '2', '3']);

  await jobfleet.run('employers', 'unalias', 'nvk');
  expect((await jobfleet.run('jobs', 'merge', 1, 2)).stdout).toBe('1\n');
  expect(await ids()).toEqual(['1', '3', '4']);
  expect(await jobfleet.list('jobs', 'show', 2)).toMatchObject([
    { id: '1', postings: [{ reason: null }, { reason: 'manual' }] },
  ]);
});
