import { ats, faults, jsonReply, makeBoard } from '@jobfleet/practice';
import { serveProxy } from '@jobfleet/practice/serve-proxy';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MODES, useJobfleet, useServer } from './kit/index.ts';

/** The command, behind a proxy that answers for these hosts and no others. */
async function useBoards(hosts, mode = 'embedded', serving = {}) {
  const proxy = await serveProxy(hosts, serving);
  onTestFinished(proxy.close);
  return { jobfleet: await useJobfleet(mode, { env: proxy.env }), requests: proxy.requests };
}

describe.each(MODES)('ATS boards, %s', (mode) => {
  test('one collect reads a board of every provider, with descriptions, and a second changes nothing', async () => {
    const boards = Object.entries(ats).map(([name, server], seed) => ({
      name,
      server,
      board: makeBoard(27, { seed }),
    }));
    const hosts = Object.assign({}, ...boards.map(({ server, board }) => server.hosts([board])));
    const urls = boards.map(({ server, board }) => server.boardUrl(board.slug));
    const { jobfleet } = await useBoards(hosts, mode);

    const { code, stderr } = await jobfleet.collect(...urls);
    expect(code, stderr).toBe(0);
    const first = await jobfleet.list('runs');
    expect(first).toMatchObject(boards.map(() => ({ status: 'complete', via: 'ats', rows: 27, failedPages: 0 })));
    const jobs = await jobfleet.list('jobs');
    expect(jobs).toHaveLength(27 * boards.length);
    expect(jobs.filter(({ description }) => !description?.includes('What you will do'))).toEqual([]);
    const companyAt = (provider) => jobs.find(({ sources }) => sources[0].source.startsWith(`${provider}:`)).company;
    for (const { name, board } of boards.filter(({ name }) => ['lever', 'ashby'].includes(name)))
      expect(companyAt(name)).toBe(board.company);
    expect(companyAt('workday')).toMatch(/^[A-Z]/);
    expect(jobs.filter(({ places }) => !places[0]?.city)).toEqual([]);

    await jobfleet.collect(...urls);
    const second = await jobfleet.list('runs', '--limit', boards.length);
    expect(second).toMatchObject(boards.map(() => ({ status: 'complete', rows: 27, added: 0, closed: 0 })));
  });

  test("Workday's ceiling of 2,000 is passed by facet, and makes the run partial where it cannot be", async () => {
    const split = makeBoard(3100, { seed: 1 });
    const capped = { ...makeBoard(2100, { seed: 2 }), facets: [] };
    const { jobfleet } = await useBoards(ats.workday.hosts([split, capped]), mode);
    const collect = async ({ slug }) => (await jobfleet.collect(ats.workday.boardUrl(slug), '--no-details')).run;

    expect(await collect(split)).toMatchObject({ status: 'complete', rows: 3100, claimedTotal: 3100 });
    expect(await collect(capped)).toMatchObject({ status: 'partial', stopReason: 'result_cap', rows: 2000 });
  });
});

test('spellings of one board are one source, asked for conditionally, and a job that leaves it closes', async () => {
  const board = makeBoard(12);
  board.jobs[0].date = '2026-03-01';
  const [dated, leaving] = board.jobs;
  const { jobfleet, requests } = await useBoards(ats.greenhouse.hosts([board]), 'embedded', { etags: true });

  await jobfleet.collect(ats.greenhouse.boardUrl(board.slug));
  await jobfleet.collect(`https://boards.greenhouse.io/${board.slug.toUpperCase()}/jobs/${dated.id}`);
  expect(requests.map(({ status }) => status)).toEqual([200, 304]);
  board.jobs = board.jobs.filter((job) => job !== leaving);
  const { run } = await jobfleet.collect(`https://boards.greenhouse.io/embed/job_board?for=${board.slug}`);

  expect(run).toMatchObject({ source: `greenhouse:${board.slug}`, status: 'complete', added: 0, closed: 1 });
  expect(await jobfleet.list('sources', 'list')).toHaveLength(1);
  const { min, max, currency } = dated.pay;
  expect((await jobfleet.list('jobs')).find(({ sources }) => sources[0].externalId === dated.id)).toMatchObject({
    company: board.company,
    postedAt: '2026-03-01',
    salary: { min, max, currency, period: 'year' },
  });
});

test("a job's every place is found: Ashby's secondary ones, and Workday's in its detail", async () => {
  const [ashby, workday] = [1, 2].map((seed) => ({ ...makeBoard(1, { seed }), alsoIn: 'Reykjavik, Iceland' }));
  const { jobfleet } = await useBoards({ ...ats.ashby.hosts([ashby]), ...ats.workday.hosts([workday]) });
  await jobfleet.collect(ats.ashby.boardUrl(ashby.slug), ats.workday.boardUrl(workday.slug));

  const countries = (await jobfleet.list('jobs')).map(({ places }) => places.map(({ country }) => country).join());
  expect(countries.sort()).toEqual([ashby, workday].map(({ jobs }) => `${jobs[0].country},IS`).sort());
});

test("an employer's page that embeds a board is read through the board's feed", async () => {
  const board = makeBoard(5);
  const { jobfleet } = await useBoards(ats.greenhouse.hosts([board]));
  const script = `<script src="https://boards.greenhouse.io/embed/job_board/js?for=${board.slug}"></script>`;
  const site = await useServer(() => ({ body: `<h1>Careers</h1><div id="grnhse_app"></div>${script}` }));

  expect((await jobfleet.collect(`${site.url}/careers`)).run).toMatchObject({
    status: 'complete',
    via: 'ats',
    rows: 5,
  });
});

test("a feed that starts to want a key gives way to the board's pages, and no job is doubled or closed", async () => {
  const board = makeBoard(12);
  const { jobfleet } = await useBoards(ats.recruitee.hosts([board]));
  const url = ats.recruitee.boardUrl(board.slug);
  await jobfleet.collect(url);
  board.feedOff = true;

  expect((await jobfleet.collect(url)).run).toMatchObject({ status: 'complete', via: 'http', rows: 12, closed: 0 });
  expect(await jobfleet.list('jobs', '--status', 'all')).toHaveLength(12);
});

test('an unknown board fails, also where the service answers 200 or redirects, and an empty one is complete', async () => {
  const names = ['ashby', 'bamboohr', 'greenhouse', 'join', 'personio', 'smartrecruiters', 'workable'];
  const empty = makeBoard(0);
  const { jobfleet } = await useBoards(Object.assign({}, ...names.map((name) => ats[name].hosts([empty]))));
  const collect = async (slug) => {
    await jobfleet.collect(...names.map((name) => ats[name].boardUrl(slug)));
    return (await jobfleet.list('runs', '--limit', names.length)).map((run) => `${run.status} ${run.stopReason}`);
  };

  expect(await collect('nobody')).toEqual(names.map(() => 'failed not_found'));
  expect(await collect(empty.slug)).toEqual(names.map(() => 'complete empty_list'));
});

test('a reply of the wrong shape, or a throttled page, closes nothing', async () => {
  const board = makeBoard(250);
  let broken = false;
  const blank = () => () => jsonReply({ totalFound: 250, content: [] });
  const hosts = { ...ats.smartrecruiters.hosts([board]), ...ats.lever.hosts([board]) };
  const api = 'api.smartrecruiters.com';
  hosts[api] = faults.where((url) => broken && url.search.includes('offset=100'), blank)(hosts[api]);
  hosts['api.lever.co'] = faults.where(() => broken, blank)(hosts['api.lever.co']);
  const { jobfleet } = await useBoards(hosts);
  const urls = [ats.smartrecruiters.boardUrl(board.slug), ats.lever.boardUrl(board.slug)];
  await jobfleet.collect(...urls, '--no-details');
  broken = true;

  expect((await jobfleet.collect(...urls, '--no-details')).code).toBe(1);
  const runs = await jobfleet.list('runs', '--limit', 2);
  expect(runs.toSorted((a, b) => a.source.localeCompare(b.source))).toMatchObject([
    { status: 'failed', stopReason: 'wrong_shape', closed: 0 },
    { status: 'partial', rows: 100, closed: 0 },
  ]);
  expect(await jobfleet.list('jobs', '--status', 'closed')).toEqual([]);
});
