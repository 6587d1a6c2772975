import { describe, expect, test } from 'vitest';
import { DESIGNS } from './fixtures/designs.ts';
import { ADDRESS, framed, learn, responseOf, vacancies } from './fixtures/pages.ts';
import { extractorSchema, MAX_DEPTH, replay, urlPattern } from './index.ts';

const byHand = (fields, rest = {}) => ({ format: 1, rows: { from: 'markup', selector: 'li', fields }, ...rest });
const rowsOf = (extractor, text) => replay(extractorSchema.parse(extractor), responseOf(text)).rows;

describe('an extractor written by hand', () => {
  test('reads attributes, labels, parts and fields of its own', () => {
    const text = `<base href="https://files.example/x/"><ul><li data-ref="R-7"><a href="7">Cook <b class="tag">New</b></a>
      <p>Oslo | Kitchen</p><p>Shift: <i>Nights</i></p><div><p>Make <b>soup</b></p></div></li></ul>`;
    const fields = {
      title: 'a',
      url: 'a',
      externalId: { attribute: 'data-ref' },
      department: { selector: ':scope > p', transforms: [{ split: '|', take: -1 }] },
      location: { selector: 'p', transforms: [{ before: '|' }] },
      shift: { label: 'Shift' },
      description: 'div',
    };
    expect(rowsOf(byHand(fields), text)).toEqual([
      {
        title: 'Cook',
        url: 'https://files.example/x/7',
        externalId: 'R-7',
        department: 'Kitchen',
        location: 'Oslo',
        extra: { shift: 'Nights' },
        description: '<p>Make <b>soup</b></p>',
      },
    ]);
  });

  test('takes no script for a link', () => {
    expect(rowsOf(byHand({ title: 'a', url: 'a' }), '<li><a href="javascript:go()">Cook</a></li>')).toEqual([
      { title: 'Cook' },
    ]);
  });

  test.each([
    ['XPath', byHand({ title: '//h2[@class="title"]' }), /XPath/],
    ['broken CSS', byHand({ title: { selector: 'a[href' } }), /not a CSS selector/],
    ['an unknown pseudo-class', byHand({ title: 'a::text' }), /not a CSS selector/],
    ['no title', byHand({ url: 'a' }), /title/],
    ['an unknown transform', byHand({ title: { transforms: [{ eval: 'x' }] } }), /transforms/],
    ['an unknown key', byHand({ title: 'a' }, { script: 'x' }), /script/],
  ])('is refused for %s', (_, extractor, message) => {
    expect(extractorSchema.safeParse(extractor).error.message).toMatch(message);
  });
});

describe('identity', () => {
  const listed = (hrefOf, jobs = vacancies(5)) =>
    framed(
      `<h2>Jobs</h2><ul>${jobs.map((job, at) => `<li><a href="${hrefOf(job, at)}">${job.title}</a><p>${job.place}</p></li>`).join('')}</ul>`,
    );
  const read = (text) => replay(learn(text), responseOf(text)).rows;

  test.each([
    ['a segment', (job) => `/jobs/${job.id}/${job.slug}`],
    ['the start of a slug', (job) => `/jobs/${job.id}-${job.slug}`],
    ['the end of a slug', (job) => `/jobs/${job.slug}-${job.id}.html`],
    ['a parameter', (job, at) => `/view?rank=${at}&jobId=${job.id}`],
    ["a segment after the employer's", (job) => `/firms/90210/jobs/${job.id}`],
  ])('is the id in %s', (_, hrefOf) => {
    expect(read(listed(hrefOf)).map(({ externalId }) => externalId)).toEqual(vacancies(5).map(({ id }) => String(id)));
  });

  test('is the stable address where links carry tokens of the visit', () => {
    const visit = (token) => listed((job, at) => `/jobs/${job.slug}?zq=${token}${at}`);
    const [row] = replay(learn(visit('a')), responseOf(visit('b'))).rows;
    expect(row).toMatchObject({
      url: 'https://lantern.example/jobs/backend-engineer?zq=b0',
      stableUrl: 'https://lantern.example/jobs/backend-engineer',
    });
    expect(row.externalId).toBeUndefined();
  });

  test('is never a date or a position', () => {
    const text = listed((job, at) => `/2026/0${at + 1}/${job.slug}`).replace(
      /<li>(?=<a href="\/2026\/0(\d))/g,
      '<li data-id="$1">',
    );
    expect(read(text).filter(({ externalId }) => externalId)).toEqual([]);
  });

  test('is not a link that different jobs share', () => {
    const rows = rowsOf(
      byHand({ title: 'a', url: 'a' }),
      '<li><a href="/apply">Cook</a></li><li><a href="/apply">Porter</a></li>',
    );
    expect(rows).toEqual(['Cook', 'Porter'].map((title) => ({ title, applyUrl: 'https://lantern.example/apply' })));
  });

  test('joins a job that is listed twice, with both its places', () => {
    const jobs = vacancies(4);
    const rows = read(listed((job, at) => `/jobs/${job.id}?pos=${at}`, [...jobs, { ...jobs[0], place: 'Osaka' }]));
    expect(rows.map(({ location }) => location)).toEqual(['Lisbon; Osaka', 'Austin, TX', 'Berlin, Germany', 'Remote']);
  });
});

test('rows past the limit are cut, and the cut is reported', () => {
  const page = framed(DESIGNS['named cards'].draw(vacancies(12)));
  const replayed = (maxRows) => replay(learn(page), responseOf(page), { maxRows });
  expect(replayed(5).rows).toHaveLength(5);
  expect([replayed(5).cut, replayed(12).cut]).toEqual([true, false]);
});

test('a page nested past the limit is refused', () => {
  expect(() => rowsOf(byHand({ title: 'a' }), '<div>'.repeat(MAX_DEPTH + 1))).toThrow(/more than 1000 deep/);
});

test.each(Object.entries(DESIGNS))('later pages of %s read the same from an excerpt as in full', (_, { draw }) => {
  const decoy = `<script>const row = '${draw(vacancies(1, 40)).replaceAll('\n', '')}';</script><!-- ${draw(vacancies(1, 41))} -->`;
  const page = (at) =>
    framed(
      `${decoy}${draw(vacancies(8, at * 8))}<p><a href="?page=${at + 2}">Next</a></p>${'<p>Small print</p>'.repeat(500)}`,
    );
  const extractor = learn(page(0));
  for (const at of [1, 2, 3]) {
    const response = responseOf(page(at), `${ADDRESS}?page=${at + 1}`, { seen: at * 8, fullPage: 8 });
    const { rows, next } = replay(structuredClone(extractor), response);
    expect(replay(extractor, response)).toMatchObject({ rows, next });
  }
});

test.each([
  ['https://a.example/jobs', 'https://www.a.example/jobs/?q=cook&page=2', true],
  ['https://a.example/jobs', 'https://a.example/jobs/page/3/', true],
  ['https://a.example/cook-jobs-in-oslo', 'https://a.example/nurse-jobs', true],
  ['https://boards.example/lantern', 'https://boards.example/oakum', false],
  ['https://a.example/index.php?page_id=4', 'https://a.example/index.php?page_id=9', false],
])('%s and %s share an extractor: %s', (a, b, shared) => {
  expect(JSON.stringify(urlPattern(a)) === JSON.stringify(urlPattern(b))).toBe(shared);
});
