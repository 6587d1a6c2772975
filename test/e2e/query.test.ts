import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeJobs } from '@jobfleet/practice';
import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { checkpoint, useJobfleet, useServer, useSite } from './kit/index.ts';

const ids = (jobs) => jobs.map(({ id }) => id);
const titles = (jobs) => jobs.map(({ title }) => title).sort();
const withTitles = (jobs, named) => jobs.map((job, place) => ({ ...job, title: named[place] ?? job.title }));

async function useReceiver() {
  const receiver = { status: 200, posts: [] as { headers; body }[], url: '' };
  const { url } = await useServer(({ headers, body }) => {
    receiver.posts.push({ headers, body });
    return { status: receiver.status, body: '' };
  });
  return Object.assign(receiver, { url: `${url}/hook` });
}

it('a job seeker searches, exports, follows changes and gets each new match once', async () => {
  const jobfleet = await useJobfleet('embedded');
  const [newcomer, ...jobs] = withTitles(makeJobs(12), [
    'Zymurgy <Lead> & Co',
    'Zymurgy Chémist',
    'Senior Zymurgy Chemist',
  ]);
  const site = await useSite({ jobs });
  const receiver = await useReceiver();
  await jobfleet.collect(site.url, '--no-details');

  const found = await jobfleet.list('jobs', 'zymurgy', 'chemist', '-senior', '--not-city', 'Nowhere');
  expect(titles(found)).toEqual(['Zymurgy Chémist']);
  expect(await jobfleet.list('jobs', 'zymurgy', '--facets')).toContainEqual({ facet: 'total', value: null, count: 2 });
  expect(await jobfleet.run('jobs', '--citty', 'bern')).toMatchObject({ code: 2, stdout: '' });
  expect(await jobfleet.list('sql', "select id::text from v_jobs where title like '%é%ist'")).toEqual([
    { id: found[0].id },
  ]);

  const exported = await jobfleet.run('export', '--out', 'jobs.json');
  const copy = JSON.parse(await readFile(join(jobfleet.folder, 'jobs.json'), 'utf8'));
  expect(ids(copy)).toEqual(ids(await jobfleet.list('jobs')));

  const secret = (await jobfleet.run('searches', 'add', 'brew', 'zymurgy', '--webhook', receiver.url)).stdout.trim();
  receiver.status = 503;
  const first = await jobfleet.run('searches', 'run', 'brew');
  expect(first).toMatchObject({ code: 1, stdout: expect.stringContaining('Zymurgy Chémist') });
  expect(await jobfleet.list('searches')).toMatchObject([{ undelivered: 2, lastError: 'The webhook answered 503.' }]);

  receiver.status = 204;
  site.change({ jobs: [newcomer, ...jobs] });
  expect(titles(await jobfleet.list('searches', 'run', 'brew', '--collect', '--no-details'))).toEqual([newcomer.title]);
  expect(await jobfleet.list('searches', 'run', 'brew')).toEqual([]);
  const verified = receiver.posts.map(({ headers, body }) => new Webhook(secret).verify(body, headers));
  expect(verified.map(({ jobs }) => jobs.length)).toEqual([2, 2, 1]);
  expect(receiver.posts[1]?.headers['webhook-id']).toBe(receiver.posts[0]?.headers['webhook-id']);

  const feed = (await jobfleet.run('searches', 'feed', 'brew')).stdout;
  expect(feed.split('<entry>').slice(1)).toHaveLength(3);
  expect(feed.split('<entry>')[1]).toContain('<title>Zymurgy &lt;Lead&gt; &amp; Co');
  expect(await jobfleet.list('changes', '--after', exported.stdout.trim())).toMatchObject([
    { kind: 'opened', job: { title: newcomer.title, firstHarvest: false } },
  ]);
});

it("a fleet's scheduler delivers after the run's verdict, and only to hosts that are allowed", async () => {
  const jobfleet = await useJobfleet('fleet');
  const at = checkpoint();
  const site = await useSite({ jobs: makeJobs(75), faults: { 3: at.fault } });
  const [receiver, barred] = [await useReceiver(), await useReceiver()];
  await jobfleet.run('searches', 'add', 'everything', '--webhook', receiver.url);
  const collecting = jobfleet.startCollect(site.url, '--no-details');
  jobfleet.env.JOBFLEET_ALLOW_HOSTS = '';
  await jobfleet.run('searches', 'add', 'barred', '--webhook', barred.url);

  await at.reached;
  await expect.poll(() => jobfleet.list('jobs'), { timeout: 60_000 }).not.toEqual([]);
  expect(await jobfleet.list('searches', 'run', 'everything')).toEqual([]);
  expect(receiver.posts).toEqual([]);
  at.release();
  await collecting.done;

  const delivered = () => receiver.posts.flatMap(({ body }) => ids(JSON.parse(body).jobs));
  await expect.poll(delivered, { timeout: 60_000 }).toHaveLength(75);
  await expect
    .poll(() => jobfleet.list('searches'), { timeout: 60_000 })
    .toMatchObject([{ undelivered: 75, lastError: expect.stringContaining('--allow-host') }, { undelivered: 0 }]);
  expect(barred.posts).toEqual([]);
});
