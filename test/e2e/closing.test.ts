import { faults, makeJobs } from '@jobfleet/practice';
import { describe, expect, test } from 'vitest';
import { MODES, titlesAndPlaces, useJobfleet, useSite } from './kit/index.ts';

async function setUp(mode, options) {
  const [jobfleet, site] = await Promise.all([useJobfleet(mode), useSite(options)]);
  const collect = async (changes = {}) => {
    site.change(changes);
    return (await jobfleet.collect(site.url, '--no-details')).run;
  };
  await collect();
  return { jobfleet, site, collect };
}

describe.each(MODES)('closing, %s', (mode) => {
  test('a job absent from a single-response list closes at once, and reopens as the same job', async () => {
    const jobs = makeJobs(10);
    const { jobfleet, collect } = await setUp(mode, { jobs });
    expect(await collect({ jobs: jobs.slice(1) })).toMatchObject({ closed: 1 });
    expect(await jobfleet.list('jobs')).toHaveLength(9);
    const [closed] = await jobfleet.list('jobs', '--status', 'closed');
    expect(closed).toMatchObject({ title: jobs[0].title, closedAt: expect.any(String) });

    expect(await collect({ jobs })).toMatchObject({ added: 0, closed: 0 });
    expect(await jobfleet.list('jobs')).toContainEqual(expect.objectContaining({ id: closed.id, closedAt: null }));
  });

  test('a job that a shifting list skips stays open; a deleted one closes on its second miss', async () => {
    const jobs = makeJobs(60);
    const { jobfleet, site, collect } = await setUp(mode, { jobs, perPage: 20 });
    const deleteFirst = faults.holdUntil(() => site.change({ jobs: jobs.slice(1), faults: {} }));
    expect(await collect({ faults: { 2: deleteFirst } })).toMatchObject({ status: 'complete', rows: 59, closed: 0 });
    expect(await collect()).toMatchObject({ closed: 0 });
    expect(await collect()).toMatchObject({ closed: 1 });
    expect(titlesAndPlaces(await jobfleet.list('jobs'))).toEqual(titlesAndPlaces(jobs.slice(1)));
  });

  test('most of a source closes only when a run an hour later agrees', async () => {
    const { jobfleet, collect } = await setUp(mode, { jobs: makeJobs(12) });
    expect(await collect({ jobs: [] })).toMatchObject({ closed: 0, message: expect.stringContaining('an hour later') });
    expect(await collect()).toMatchObject({ closed: 0 });
    await jobfleet.sql("update jobfleet.sources set mass_loss_at = mass_loss_at - interval '61 minutes'");
    expect(await collect()).toMatchObject({ stopReason: 'empty_list', closed: 12 });
  });

  test('new search ids and another order change nothing; an edited title updates its posting', async () => {
    const jobs = makeJobs(20);
    const { jobfleet, collect } = await setUp(mode, { jobs, searchIds: true, shuffled: true });
    expect(await collect()).toMatchObject({ rows: 20, added: 0, closed: 0 });
    const edited = [{ ...jobs[0], title: 'Harbour Pilot Supervisor' }, ...jobs.slice(1)];
    expect(await collect({ jobs: edited })).toMatchObject({ added: 0, closed: 0 });
    expect(titlesAndPlaces(await jobfleet.list('jobs', '--status', 'all'))).toEqual(titlesAndPlaces(edited));
  });

  test('a run resumed after more than an hour keeps its rows but counts no misses', async () => {
    const jobs = makeJobs(60);
    const { jobfleet, site, collect } = await setUp(mode, { jobs, perPage: 20 });
    await collect({ jobs: jobs.slice(1) });
    const { id } = await collect({ faults: { 2: faults.status(403) } });
    await jobfleet.sql("update jobfleet.runs set progress_at = progress_at - interval '2 hours'");
    site.change({ faults: {} });
    await jobfleet.run('runs', 'resume', id);
    expect((await jobfleet.list('runs'))[0]).toMatchObject({ id, status: 'complete', rows: 59, closed: 0 });
    expect(await collect()).toMatchObject({ closed: 1 });
  });
});
