import { selectAll, selectOne } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { designFor, faults, jobPath, listingSite, makeJobs } from '../index.ts';

const jobs = makeJobs(23);
const truth = jobs.map((job) => [job.title, job.location, jobPath(job)]).sort();
const get = (site, path) => site.handler({ method: 'GET', url: new URL(path, 'http://site'), headers: {}, body: '' });

function read(site, path, seed = 0) {
  const { classes } = designFor(seed);
  const page = parseDocument(get(site, path).body);
  const text = (part, within) => DomUtils.textContent(selectAll(`.${classes[part]}`, within));
  const rows = selectAll(`.${classes.row}`, page).map((row) => [
    text('title', row),
    text('location', row),
    selectOne('a', row)?.attribs.href,
  ]);
  return { rows, total: text('total', page), next: selectOne(`.${classes.next}`, page)?.attribs.href };
}

function crawl(site, seed = 0) {
  const rows = [];
  for (let path = '/jobs'; path; path = read(site, path, seed).next) rows.push(...read(site, path, seed).rows);
  return rows.sort();
}

test('every redesign pages through exactly the same jobs', () => {
  const site = listingSite({ jobs, perPage: 5 });
  for (let seed = 0; seed < 60; seed++) {
    site.change({ seed });
    expect(crawl(site, seed)).toEqual(truth);
    expect(read(site, '/jobs', seed + 1).rows).toEqual([]);
  }
});

test('padding brings a page to its size and adds no row', () => {
  const site = listingSite({ jobs, padTo: 120_000 });
  expect(get(site, '/jobs').body.length / 120_000).toBeCloseTo(1, 1);
  expect(crawl(site)).toEqual(truth);
});

test('a job has a page, with or without JSON-LD, until it is taken down', () => {
  const job = { ...jobs[0], title: '</script> R&D' };
  const site = listingSite({ jobs: [job], design: { jsonLd: true } });
  const posting = () => DomUtils.textContent(selectAll('script[type]', parseDocument(get(site, jobPath(job)).body)));
  expect(JSON.parse(posting())).toMatchObject({ title: job.title, datePosted: job.date });
  site.change({ design: { jsonLd: false } });
  expect(posting()).toBe('');
  site.change({ jobs: [] });
  expect(get(site, jobPath(job)).status).toBe(404);
  expect(get(site, '/jobs').body).toContain('no open positions');
});

test.each(['page', 'offset', 'path'])('a fault strikes its page alone, with %s paging', (paging) => {
  const site = listingSite({ jobs, perPage: 5, design: { paging }, faults: { 2: faults.status(503) } });
  const second = read(site, '/jobs').next;
  expect([site.pageOf(second), get(site, second).status]).toEqual([2, 503]);
  expect(read(site, '/jobs?page=3').rows).toHaveLength(5);
});

test('past the end is 404, or the last page again', () => {
  const site = listingSite({ jobs, perPage: 10 });
  expect(get(site, '/jobs?page=4').status).toBe(404);
  site.change({ repeatLastPage: true });
  const last = read(site, '/jobs?page=3');
  expect(read(site, last.next).rows).toEqual(last.rows);
});

test('a cap hides results that the total still counts', () => {
  const site = listingSite({ jobs, perPage: 5, cap: 12 });
  expect([crawl(site).length, read(site, '/jobs').total]).toEqual([12, '23 jobs found']);
});

test('search ids and order change with each visit, and the jobs do not', () => {
  const site = listingSite({ jobs, searchIds: true, shuffled: true });
  const [first, second] = [1, 2].map(() => read(site, '/jobs').rows.map(([, , link]) => link.split('?')));
  const paths = (links) => links.map(([path]) => path);
  expect(first[0][1]).not.toBe(second[0][1]);
  expect(paths(first)).not.toEqual(paths(second));
  expect(paths(first).sort()).toEqual(paths(second).sort());
});

test('rows can go without links', () => {
  expect(crawl(listingSite({ jobs, links: false }))).toEqual(truth.map(([title, place]) => [title, place, undefined]));
});
