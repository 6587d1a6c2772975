import { fromSearchParams, toSearchParams } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import type { NodePgDatabase } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import { describe, expect, it } from 'vitest';
import { seedJobs } from '../../../../test/bench/seed-jobs.ts';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { mergeJobs } from '../jobs/index.ts';
import { searchProgress } from '../schema/index.ts';
import { transaction } from '../transaction.ts';
import { facetJobs, getJob, listJobs, parseJobQuery, searchJobs } from './index.ts';

const store = eachTestHasAStore();
const search = (query: object) => searchJobs(store.db, parseJobQuery(query));
const titles = async (query: object) => (await search(query)).jobs.map(({ title }) => title);
const add = (title: string, more = {}, at?: Date) => store.add('list', { title, company: 'Quillon', ...more }, at);

async function addMany(count: number) {
  const source = await store.source('greenhouse:quillon');
  const rows = Array.from({ length: count }, (_, n) => ({
    externalId: `${n}`,
    title: `${n % 3 ? 'Welder' : 'Baker'} ${n}`,
    company: `Firm ${n % 400}`,
    description: n % 7 ? 'Ovens.' : 'You will help a baker.',
    postedAt: n % 5 ? `2026-0${1 + (n % 9)}-01` : undefined,
    salary: `€${40 + (n % 4)},000 a year`,
  }));
  await transaction(store.db, (tx) => store.insert(tx, source, rows));
}

describe('words', () => {
  it.each([
    ['c++', ['C++ Developer']],
    ['C#', ['C# Developer']],
    ['c', ['C Developer']],
    ['.NET', ['ASP.NET Lead']],
    ['net', ['Net Zero Analyst', 'C Developer']],
    ['INGENIEUR systeme', ['Ingénieur Système']],
    ['エンジニア', ['ソフトウェアエンジニア募集']],
    ['ｴﾝｼﾞﾆｱ', ['ソフトウェアエンジニア募集']],
    ['工程师', ['高级Java工程师']],
    ['java', ['高级Java工程师']],
    ['师工', []],
    ['"zero analyst"', ['Net Zero Analyst']],
    ['"analyst zero"', []],
    ['"analyst quillon"', []],
    ['developer c# OR c++', ['C# Developer', 'C++ Developer']],
    ['title:developer -c -c#', ['C++ Developer']],
    ['developer NOT pointers -c#', ['C++ Developer']],
    ['title:pointers', []],
    ['an*', ['Net Zero Analyst']],
    ['poin*', ['C Developer']],
    ['-developer -java -net -エンジニア', ['Ingénieur Système', 'ASP.NET Lead']],
    ['developer c# OR -pointers', ['C# Developer', 'C++ Developer']],
    ["%' & !(\\", []],
  ])('%s finds what it should', async (q, expected) => {
    await add('C Developer', { description: 'Pointers, see example.net.' });
    for (const title of ['C++ Developer', 'C# Developer', 'ASP.NET Lead', 'Net Zero Analyst', 'Ingénieur Système'])
      await add(title);
    for (const title of ['ソフトウェアエンジニア募集', '高级Java工程师']) await add(title);
    expect(await titles({ q })).toEqual(expected);
  });

  it('ranks the title above the company, and both above the description', async () => {
    await add('Rust Engineer');
    await add('Engineer', { company: 'Rust Works' });
    await add('Platform Engineer', { description: 'We write Rust.' });
    await add('Recruiter', { description: 'Hire an engineer who knows Rust.' });
    expect(await titles({ q: 'rust engineer' })).toEqual([
      'Rust Engineer',
      'Engineer',
      'Platform Engineer',
      'Recruiter',
    ]);
  });

  it('indexes a description of any length or content', async () => {
    const words = Array.from({ length: 40_000 }, (_, n) => `w${n}`).join(' ');
    await add("O'Brien \\ Cook", {
      department: `'${'長'.repeat(2000)}`,
      description: `${'語'.repeat(9000)} ${'x'.repeat(5000)} ${words}`,
    });
    expect(await titles({ q: 'obrien w12000 語語' })).toHaveLength(1);
  });

  it('follows edits, closings and merges at once', async () => {
    const [first, second] = [await add('Glazier'), await add('Roofer')];
    expect(await titles({ q: 'glazier OR roofer' })).toHaveLength(2);
    await store.update(first, { row: { title: 'Mason' } });
    expect(await titles({ q: 'glazier' })).toEqual([]);
    await store.update(first, { closedAt: new Date(), closeReason: 'missing' });
    expect(await titles({ q: 'mason' })).toEqual([]);
    expect(await titles({ q: 'mason', status: 'closed' })).toEqual(['Mason']);
    await mergeJobs(store.db, [first, second]);
    expect((await facetJobs(store.db, { status: 'all' })).total).toBe(1);
    expect((await getJob(store.db, second))?.id).toBe(`${first}`);
  });
});

describe('filters', () => {
  it.each([
    [{ city: ['zurich', 'München'] }, 'A B'],
    [{ notCity: 'Zürich', notCountry: 'united states' }, 'B D'],
    [{ country: 'ch', notWorkplace: 'Hybrid' }, 'D'],
    [{ near: 'Zurich', radius: 30 }, 'A D'],
    [{ near: '47.37,8.54', radius: '1000' }, 'A B D'],
    [{ notNear: 'Zurich' }, 'B C'],
    [{ company: 'VELDT' }, 'A B'],
    [{ department: 'r&d', employmentType: 'Part-time' }, 'B'],
    [{ minPay: '70k', currency: 'eur' }, 'B'],
    [{ maxPay: '60,000', currency: 'USD' }, 'C'],
    [{ postedSince: '2026-03-01', postedBefore: '2026-04-01' }, 'B'],
    [{ firstSeenSince: '1h' }, 'B C D'],
    [{ firstSeenSince: 'yesterday', openOn: 'Today' }, 'B C D'],
    [{ firstSeenBefore: '2026-06-01' }, 'A'],
    [{ openOn: '2026-05-05' }, 'A'],
    [{ tag: 'Watch', source: 'lever:orrery' }, 'C'],
    [{ q: 'veldt', notCity: 'munich' }, 'A'],
  ])('%j', async (query, expected) => {
    await store.source('lever:orrery', { tags: ['watch'] });
    const zurich = { location: 'Zürich, Switzerland (Hybrid)', salary: 'CHF 120,000 a year', postedAt: '2026-04-01' };
    await add('A', { company: 'Veldt AG', ...zurich }, new Date('2026-05-05T20:00Z'));
    const munich = { location: 'Munich, Germany', salary: '€6,000 per month', postedAt: '2026-03-01' };
    await add('B', { company: 'Veldt', department: 'R&D', employmentType: 'Part time', ...munich });
    await store.add('lever:orrery', { title: 'C', location: 'Austin, TX', salary: '$25 - $40 per hour' });
    await add('D', { location: 'Winterthur, Switzerland' });
    expect((await titles({ ...query, sort: 'title' })).join(' ')).toBe(expected);
    expect((await facetJobs(store.db, parseJobQuery(query))).total).toBe(expected.split(' ').length);
  });

  it('knows that a job which has reopened was closed in between', async () => {
    const id = await add('Porter', {}, new Date('2026-01-01'));
    await store.update(id, { closedAt: new Date(), closeReason: 'missing' });
    await store.db.execute(sql`update jobfleet.changes set at = '2026-02-01' where kind = 'closed'`);
    await store.update(id, { closedAt: null, closeReason: null });
    const open = await Promise.all(['2026-01-15', '2026-02-15', '0h'].map((openOn) => titles({ openOn })));
    expect(open).toEqual([['Porter'], [], ['Porter']]);
  });

  it.each([
    [{ minPay: 5 }, /one currency/],
    [{ country: 'Atlantis' }, /not a country/],
    [{ near: 'Qqqq' }, /No city/],
    [{ postedSince: '2026-02-30' }, /postedSince must be a date/],
    [{ workplace: 'moon' }, /remote, hybrid, onsite/],
    [{ town: 'Bern' }, /no filter town/],
    [{ cursor: 'abc' }, /not from this query/],
  ])('refuses %j, saying why', async (query, message) => {
    await expect(async () => search(query)).rejects.toThrow(message);
  });

  it('survive a trip through a URL', () => {
    const query = { q: 'c++ "a&b"', city: ['Bern', 'Paris, TX'], notTag: ['x'], minPay: 5, sort: 'pay' as const };
    expect(parseJobQuery(fromSearchParams(new URLSearchParams(`${toSearchParams(query)}`)))).toEqual(query);
  });

  it('leave the search tables alone when there are none', async () => {
    await add('Porter');
    expect(await titles({ status: 'all', city: [], q: ' ' })).toEqual(['Porter']);
    expect(await store.db.select().from(searchProgress)).toEqual([]);
  });
});

it('pages through every order with no skip or repeat, as the stream lists it', async () => {
  await addMany(2600);
  const sorts = ['relevance', 'newest', 'oldest', 'posted', 'pay', 'title', 'company'] as const;
  for (const query of [{}, ...sorts.map((sort) => ({ q: 'baker', currency: 'EUR', sort }))]) {
    const [paged, listed]: [string[], string[]] = [[], []];
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await searchJobs(store.db, { ...query, cursor, limit: 170 });
      paged.push(...page.jobs.map(({ id }) => id));
      cursor = page.nextCursor;
    }
    for await (const { id } of listJobs(store.db, query)) listed.push(id);
    expect(paged).toEqual(listed);
    expect(new Set(paged).size).toBe('q' in query ? 1115 : 2600);
  }
}, 120_000);

it('estimates the facets of very many matches, and indexes them once when several search at a time', async () => {
  await seedJobs((store.db as NodePgDatabase & { $client: pg.Pool }).$client, 22_000);
  const [exact, rough] = await Promise.all([facetJobs(store.db, {}, { exact: true }), facetJobs(store.db)]);
  expect([exact.total, exact.estimated, rough.estimated]).toEqual([20_000, false, true]);
  expect(rough.total / exact.total).toBeCloseTo(1, 1);
}, 120_000);

it('counts facets, with the spellings of a company as one', async () => {
  await add('Cook', { company: 'Veldt AG', location: 'Bern, Switzerland; Basel, Switzerland' });
  await add('Waiter', { company: 'Veldt AG', location: 'Bern, Switzerland' });
  await add('Porter', { company: 'VELDT' });
  const { total, estimated, facets } = await facetJobs(store.db, {}, { size: 1 });
  expect([total, estimated]).toEqual([3, false]);
  expect(facets).toMatchObject({
    company: [{ value: 'Veldt AG', count: 3 }],
    country: [{ value: 'CH', count: 2 }],
    city: [{ value: 'Bern', count: 2 }],
  });
});
