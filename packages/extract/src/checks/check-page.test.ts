import { describe, expect, test } from 'vitest';
import { DESIGNS } from '../fixtures/designs.ts';
import { ADDRESS, framed, learn, responseOf, vacancies } from '../fixtures/pages.ts';
import { replay } from '../replay.ts';
import { agreement } from './agreement.ts';
import { checkPage } from './check-page.ts';

const NEXT = '<a href="?page=2">Next</a>';
const { draw } = DESIGNS['named cards'];
const page = (jobs, { total = 200, after = NEXT } = {}) =>
  framed(`${total === null ? '' : `<p class="count">${total} jobs</p>`}${draw(jobs)}${after}`);
const jobs = vacancies(25);
const changed = (change) => jobs.map((job, at) => ({ ...job, ...change(job, at) }));

const extractor = learn(page(jobs));
const good = replay(extractor, responseOf(page(jobs)));
const faultOf = (text, url = ADDRESS) =>
  checkPage(extractor, replay(extractor, responseOf(text, url)), { shape: good.shape, usualRows: 25 });

test.each([
  ['no_rows', 'a redesign', framed(DESIGNS['bare divs'].draw(jobs))],
  [
    'no_rows',
    'a redesign that carries a notice for when it is empty',
    framed(`<p>No jobs found</p>${DESIGNS['bare divs'].draw(jobs)}`),
  ],
  ['no_rows', 'a blank page', ''],
  ['empty_required', 'rows without titles', page(changed(() => ({ title: '' })))],
  ['empty_required', 'rows that mostly lack titles', page(changed((_, at) => (at > 5 ? { title: '' } : {})))],
  ['placeholders', 'an unfilled template', page(changed(() => ({ title: '{{ job.title }}' })))],
  ['changed_nature', 'titles that became dates', page(changed((_, at) => ({ title: `${at + 1} March 2027` })))],
  ['changed_nature', 'titles that became places', page(changed(({ place }) => ({ title: place })))],
  ['changed_nature', 'titles that became captions', page(changed(() => ({ title: 'Apply now' })))],
  ['changed_field', 'places that became dates', page(changed(() => ({ place: '2 days ago' })))],
  ['one_value', 'one text in every row', page(changed(() => ({ title: 'Lantern Works' })))],
  ['fingerprint', 'places that went missing', page(changed(() => ({ place: '' })))],
  [
    'fingerprint',
    'titles that gained a second text',
    page(changed(({ title, team }) => ({ title: `${title} <span>${team}</span>` }))),
  ],
  ['claimed_total', 'far more rows than the page claims', page(jobs, { total: 3 })],
  [
    'missed_rows',
    'rows of a new kind',
    page(jobs.slice(0, 12), { after: DESIGNS['bare divs'].draw(jobs.slice(12)) + NEXT }),
  ],
  ['row_collapse', 'two rows before a next page', page(jobs.slice(0, 2))],
  ['row_collapse', 'two rows and no word of it', page(jobs.slice(0, 2), { total: null, after: '' })],
])('%s: %s', (rule, _, text) => {
  expect(faultOf(text)?.rule).toBe(rule);
});

test.each([
  ['other jobs', page(vacancies(25, 17))],
  ['a short last page', page(jobs.slice(0, 1), { after: '<a href="?page=7">Previous</a>' }), `${ADDRESS}?page=8`],
  ['a list that shrank and says so', page(jobs.slice(0, 2), { total: 2, after: '' })],
  ['a list that emptied and says so', framed('<p>We have no vacancies at the moment.</p>')],
  ['one city in every row', page(changed(() => ({ place: 'Leeds' })))],
  ['one role in every row', page(changed(() => ({ title: 'Crew Member' })))],
  ['a badge on every row', page(changed(({ title }) => ({ title: `${title} <span>New</span>` })))],
  ["a template's row among real ones", page([...jobs, { ...jobs[0], id: 1, title: '{{title}}' }])],
])('no fault in %s', (_, text, url = ADDRESS) => {
  expect(faultOf(text, url)).toBeNull();
});

describe('agreement', () => {
  const rows = (change) => good.rows.map((row) => ({ ...row, ...change(row) }));

  test.each([
    ['new addresses', rows(({ url }) => ({ url: `${url}/new`, externalId: undefined }))],
    ['fuller places', rows(({ location }) => ({ location: `${location}, Earth` }))],
    ['a list that has half turned over', replay(extractor, responseOf(page(vacancies(25, 13)))).rows],
  ])('allows %s', (_, repaired) => {
    expect(agreement(repaired, good.rows)).toEqual({ agrees: true });
  });

  test.each([
    ['no rows', [], /no rows/],
    [
      'other titles at known addresses',
      rows(({ title, location }) => ({ title: `${title} ${location}` })),
      /would change their title/,
    ],
    ['nothing that is known', [{ title: 'Our story' }, { title: 'Press' }], /Only 0 of its 2 rows/],
    ['another text as the place', rows(() => ({ location: 'Full-time' })), /location of 25 known postings changed/],
  ])('refuses %s', (_, repaired, reason) => {
    expect(agreement(repaired, good.rows).reason).toMatch(reason);
  });
});
