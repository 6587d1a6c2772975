import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { faults, makeJobs } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { eventually } from '../use-engine.ts';
import { MODES, useJobfleet, useSite } from './kit/index.ts';

test.each(MODES)('sources are harvested on their schedules by a scheduler, and by no collect, %s', async (mode) => {
  const jobfleet = await useJobfleet(mode, { daemons: false });
  const [often, broken, byHand] = await Promise.all([1, 2, 3].map((seed) => useSite({ jobs: makeJobs(6, { seed }) })));
  broken.change({ faults: { listing: faults.status(403) } });
  await writeFile(join(jobfleet.folder, 'list.txt'), `${often.url}\n`);
  const added = await jobfleet.run('sources', 'add', '--from', 'list.txt', '--every', '2s', '--no-details');
  expect(added).toMatchObject({ code: 0, stderr: expect.stringMatching(/1 added/) });
  await jobfleet.run('sources', 'add', broken.url, '--every', '1d');
  await jobfleet.collect(byHand.url, '--no-details');
  expect([often.requests, broken.requests]).toEqual([[], []]);

  for (const daemon of ['scheduler', 'scheduler', 'worker']) jobfleet.start(daemon);
  await eventually(() => expect(often.pagesAsked().length).toBeGreaterThan(2));
  await jobfleet.run('sources', 'pause', often.url);
  expect(await jobfleet.list('sources', 'show', 1)).toMatchObject([
    { schedule: 'every 2s', paused: true, openPostings: 6, plan: { options: { details: false } } },
  ]);
  expect(await jobfleet.list('sources', 'failing')).toMatchObject([{ cause: 'access_refused', count: 1 }]);
  broken.change({ faults: {} });
  expect(await jobfleet.run('sources', 'retry', '--cause', 'access_refused')).toMatchObject({ code: 0 });

  await jobfleet.run('sources', 'remove', 1, 2);
  expect(await jobfleet.list('sources')).toMatchObject([{ schedule: null }]);
  expect(await jobfleet.list('jobs')).toHaveLength(18);
});

test('a list is applied whole or not at all, and removes nothing unless asked', async () => {
  const jobfleet = await useJobfleet('fleet', { daemons: false });
  async function apply(sources, ...flags) {
    await writeFile(join(jobfleet.folder, 's.yaml'), `defaults:\n  every: 6h\nsources:\n${sources.join('\n')}`);
    return jobfleet.run('sources', 'apply', 's.yaml', ...flags);
  }
  const daily = '- { url: https://jobs.lever.co/acme, cron: "0 6 * * *", tz: Asia/Tokyo, tags: [eu] }';
  expect(await apply([daily, '- https://careers.example/jobs'])).toMatchObject({ code: 0 });
  const before = await jobfleet.list('sources');
  expect(before[1]).toMatchObject({ tags: ['eu'], nextDueAt: expect.stringMatching(/T21:00:00.000Z$/) });

  const refused = await apply(['- https://new.example/jobs', '- ftp://old.example'], '--prune');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/s.yaml, line 5: .*\nNothing was changed/) });
  expect((await apply([daily])).stderr).toMatch(/1 unchanged.*\nKept 1 scheduled source/);
  expect(await jobfleet.list('sources')).toEqual(before);
  await apply([daily], '--prune');
  expect(await jobfleet.list('sources')).toEqual([before[1]]);
});
