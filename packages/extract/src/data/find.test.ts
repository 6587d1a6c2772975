import { describe, expect, test } from 'vitest';
import { parsePage } from '../page.ts';
import { dataRuleSchema, findDataCandidates, replayData } from './index.ts';

const url = 'https://quillon.example/careers';
const json = JSON.stringify;
const jobs = [
  { id: 4101, title: 'Data Engineer', location: 'Leeds', url: '/jobs/4101' },
  { id: 4102, title: 'Pastry Chef', location: 'Lyon', url: '/jobs/4102' },
  { id: 4103, title: 'Night Nurse', location: 'Cork', url: '/jobs/4103' },
];
const expected = jobs.map((job) => ({ title: job.title, location: job.location, url: new URL(job.url, url).href }));
const script = (code, attributes = '') => `<html><body><script ${attributes}>${code}</script></body></html>`;
const attribute = (value) => json(value).replaceAll('"', '&quot;');
const each = (write) => jobs.map(write).join('');
const sure = (text, hints) => findDataCandidates(parsePage({ url, text }), hints).filter((c) => c.confidence >= 0.5);
const stream = `1:I[5,[],""]\n2:T5,é\nab3:${json(jobs)}\n4:["$","div",null,{"children":["$","$L1",null,{"jobs":"$3"}]}]\n`;
const push = (part) => script(`self.__next_f.push([1,${json(part)}])`);

function flatten(value, keyed, table = []) {
  const index = table.push(value) - 1;
  const store = (member) => flatten(member, keyed, table).index;
  if (Array.isArray(value)) table[index] = value.map(store);
  else if (typeof value === 'object')
    table[index] = Object.fromEntries(Object.entries(value).map(([k, v]) => [keyed ? `_${store(k)}` : k, store(v)]));
  return { index, table };
}

const carriers = {
  'a bare array': json(jobs),
  'a guarded body': `)]}'\n${json({ jobs })}`,
  JSONP: `done(${json({ jobs })});`,
  'JSON in a string': json({ d: json(jobs) }),
  'a map by id': json({ entities: Object.fromEntries(jobs.map((job) => [job.id, job])) }),
  'a map by slug': json({ baker: jobs[0], chef: jobs[1], nurse: jobs[2] }),
  'GraphQL edges': json({ data: { search: { edges: jobs.map((node) => ({ cursor: 'x', node })) } } }),
  'search hits': json({ hits: { hits: jobs.map((_source) => ({ _score: 1, _source })) } }),
  'rows of a table': json({ data: jobs.map((job) => [job.id, job.title, job.location, job.url]) }),
  'a JSON script': script(json({ props: { pageProps: { jobs } } }), 'id="__NEXT_DATA__" type="application/json"'),
  'an assignment among other code': script(`track(); window.state = {jobs: ${json(jobs)}, go() {}}; start();`),
  'JSON.parse': script(`const state = JSON.parse(${json(json({ jobs }))})`),
  'an encoded string': script(`s = JSON.parse(decodeURIComponent("${encodeURIComponent(json({ jobs }))}"))`),
  'one call a job': script(each((job) => `jobs.push(${json(job)});`)),
  'a Vue component': script(`new Vue({ data() { return { jobs: ${json(jobs)} } } })`),
  'a Nuxt function': script(`__NUXT__=(function(a,b){a.jobs=b;return {data:[a]}}({},${json(jobs)}))`),
  'a Nuxt table': script(json(flatten({ data: { jobs } }).table), 'id="__NUXT_DATA__" type="application/json"'),
  'a turbo stream': script(`ctx.streamController.enqueue(${json(json(flatten({ jobs }, true).table))})`),
  'Next.js chunks': push(stream.slice(0, 70)) + push(stream.slice(70)),
  'a server components reply': stream,
  'Angular state': script(json({ 81723: { b: jobs } }).replaceAll('"', '&q;'), 'id="state" type="application/json"'),
  'an attribute': `<div data-page="${attribute({ props: { jobs } })}"></div>`,
  'a hidden input': `<input type="hidden" value="${attribute(jobs)}">`,
  'an Astro island': `<astro-island props="${attribute({
    jobs: [1, jobs.map((job) => [0, Object.fromEntries(Object.entries(job).map(([k, v]) => [k, [0, v]]))])],
  })}"></astro-island>`,
  'an Apollo cache': json({
    ROOT_QUERY: { 'jobs({"page":1})': jobs.map(({ id }) => ({ __ref: `Job:${id}` })) },
    ...Object.fromEntries(
      jobs.flatMap((job) => [
        [`Job:${job.id}`, { __typename: 'Job', ...job, location: { __ref: `Place:${job.id}` } }],
        [`Place:${job.id}`, { __typename: 'Place', name: job.location }],
      ]),
    ),
  }),
  'JSON:API': json({
    data: jobs.map(({ id, title, url }) => ({
      id,
      type: 'jobs',
      attributes: { title, url },
      relationships: { location: { data: { type: 'places', id } } },
    })),
    included: jobs.map(({ id, location }) => ({ id, type: 'places', attributes: { name: location } })),
  }),
  'German keys': json({ stellen: jobs.map((j) => ({ stellentitel: j.title, einsatzort: j.location, link: j.url })) }),
  RSS: `<rss><channel><title>Jobs</title>${each(
    (j) => `<item><title>${j.title}</title><link>${j.url}</link><job:location>${j.location}</job:location></item>`,
  )}</channel></rss>`,
  Atom: `<feed>${each((j) => `<entry><title>${j.title}</title><link href="${j.url}"/><city>${j.location}</city></entry>`)}</feed>`,
  'JSON-LD': each((j) =>
    script(json({ '@type': 'JobPosting', ...j, jobLocation: { address: j.location } }), 'type="application/ld+json"'),
  ),
  microdata: each(
    (j) => `<li itemscope itemtype="https://schema.org/JobPosting"><a itemprop="url" href="${j.url}">
      <b itemprop="title">${j.title}</b></a><i itemprop="jobLocation">${j.location}</i></li>`,
  ),
};

describe('finding jobs in data', () => {
  test.each(Object.entries(carriers))('learns a rule from %s that replays to the same rows', (name, text) => {
    const known = name === 'rows of a table' ? expected.slice(0, 2) : undefined;
    const [{ rule, rows }] = sure(text, { known });
    expect(rows).toMatchObject(expected);
    const stored = dataRuleSchema.parse(JSON.parse(json(rule)));
    expect(replayData(stored, parsePage({ url, text }))).toMatchObject({ rows, found: true });
  });

  test('takes the department from the group', () => {
    const listed = {
      departments: [
        { name: 'Ops', jobs: jobs.slice(0, 1) },
        { name: 'Care', jobs: jobs.slice(1) },
      ],
    };
    const keyed = { departments: { Ops: jobs.slice(0, 1), Care: jobs.slice(1) } };
    for (const data of [listed, keyed])
      expect(sure(json(data))[0].rows.map((row) => row.department)).toEqual(['Ops', 'Care', 'Care']);
  });

  test('finds the total and the next page, and not the number of pages', () => {
    const text = json({ jobs, meta: { totalPages: 40, total: 118 }, links: { next: '/api?page=2' } });
    expect(replayData(sure(text)[0].rule, parsePage({ url, text }))).toMatchObject({
      claimedTotal: 118,
      nextUrl: 'https://quillon.example/api?page=2',
    });
  });

  test("learns the link from the page's own links", () => {
    const links = '<a href="/o/4101-data-engineer?src=1">a</a><a href="/o/4102-pastry-chef?src=2">b</a>';
    const [{ rows }] = sure(links + script(`jobs = ${json(jobs.map(({ url: _, ...job }) => job))}`));
    expect(rows[2].url).toBe('https://quillon.example/o/4103-night-nurse');
  });

  test('lets known rows pick the list, the fields and the link where keys say nothing', () => {
    const records = ['Ωμέγα', 'Άλφα', 'Βήτα'].map((b, n) => ({ a: `k${n}x7`, b, c: `Πόλη ${n}` }));
    const known = records
      .slice(0, 2)
      .map((r) => ({ title: r.b, location: r.c, url: `${url}?v=${r.a}&s=${r.b.length}9` }));
    const [{ rule }] = sure(json({ jobs, z: records }), { known });
    expect(rule).toMatchObject({ rows: 'z[]', fields: { title: 'b', location: 'c', url: `${url}?v={a}` } });
  });

  test('makes one row of a job that is repeated for each place', () => {
    const [{ rows }] = sure(json([...jobs, { ...jobs[0], location: 'York' }]));
    expect(rows.map((row) => row.location)).toEqual(['Leeds; York', 'Lyon', 'Cork']);
  });

  const titles = jobs.map(({ title }) => title);
  test.each(
    Object.entries({
      similarJobs: jobs,
      facets: [{ key: 'role', values: titles.map((name, id) => ({ id, name, count: 4 })) }],
      jobCategories: titles.map((name, id) => ({ id, name })),
      items: titles.map((title) => ({ title: `${title} jobs`, url: `/jobs/${title.replace(' ', '-')}` })),
      links: ['Home', 'Careers', 'Jobs'].map((title) => ({ title, url: `/${title}` })),
      entries: titles.map((t, id) => ({ id, title: `A day as a ${t}`, author: 'Staff', url: `/blog/${id}` })),
      results: titles.map((t, id) => ({ id, name: `${t} mug`, price: 9, sku: `M${id}`, category: 'Mugs' })),
      events: titles.map((t, id) => ({ id, title: `${t} fair`, location: 'Leeds', venue: 'Hall' })),
      cards: titles.map((jobTitle, n) => ({ name: `Person ${'ABC'[n]}`, jobTitle, location: 'Leeds' })),
      offices: ['Leeds', 'Lyon', 'Cork'].map((name, id) => ({ id, name, city: name, jobCount: 3 })),
      i18n: { jobs: { title: 'Jobs', location: 'Location' }, apply: { title: 'Apply', location: 'Location' } },
    }),
  )('does not take %s for jobs', (key, value) => {
    expect(sure(json({ [key]: value }))).toEqual([]);
  });
});
