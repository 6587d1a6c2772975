import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DESIGNS } from './fixtures/designs.ts';
import { ADDRESS, framed, learn, responseOf, vacancies } from './fixtures/pages.ts';
import { agreement, checkPage, parsePage, replay, synthesise } from './index.ts';

const kindOf = (text, url = ADDRESS) => synthesise(parsePage({ url, text })).kind;
const read = (text, url = ADDRESS) => replay(learn(text, url), responseOf(text, url)).rows;
const titlesOf = (rows) => rows.map(({ title }) => title).sort();

describe.each(Object.entries(DESIGNS))('%s', (_, { draw, linkless, placeless }) => {
  const later = vacancies(30, 9);
  const replayLater = (count) => replay(learn(framed(draw(vacancies(count)))), responseOf(framed(draw(later)))).rows;

  test('holds on another page, with links and places', () => {
    const rows = replayLater(6);
    expect(titlesOf(rows)).toEqual(titlesOf(later));
    for (const job of later) {
      const row = rows.find(({ title }) => title === job.title);
      expect(row.location).toBe(placeless ? undefined : job.place);
      if (linkless) expect(row.url).toBeUndefined();
      else expect(row.url).toMatch(new RegExp(`${job.id}|${job.slug}`));
    }
  });

  test.each([1, 2])('learned on %i, holds on thirty', (count) => {
    expect(titlesOf(replayLater(count))).toEqual(titlesOf(later));
  });
});

describe('fields', () => {
  test('are told apart by their labels, in any order', () => {
    const cards = vacancies(4).map(
      (
        job,
        index,
      ) => `<article><h3><a href="/stelle/${job.id}">${job.title}</a></h3><p>Bewerbungsfrist: 0${index + 1}.05.2027</p>
        <p><b>Arbeitgeber:</b> Möwe ${index}</p><p>Veröffentlicht: 0${index + 1}.01.2027</p><p>Vollzeit</p><p>45.000 € - 52.000 €</p><p>Standort: Kleinfeldau</p></article>`,
    );
    expect(read(framed(cards.join('')))[0]).toEqual({
      title: 'Backend Engineer',
      url: 'https://lantern.example/stelle/481000',
      externalId: '481000',
      company: 'Möwe 0',
      location: 'Kleinfeldau',
      employmentType: 'Vollzeit',
      salary: '45.000 € - 52.000 €',
      postedAt: '01.01.2027',
      expiresAt: '01.05.2027',
    });
  });

  test('take the department from the heading of a group', () => {
    const jobs = vacancies(7);
    const rows = read(framed(DESIGNS['groups in lists'].draw(jobs)));
    for (const job of jobs) expect(rows.find(({ title }) => title === job.title).department).toBe(job.team);
  });

  test('take the place from the heading of a group', () => {
    const groups = ['Lisbon', 'Toronto'].map(
      (city, at) =>
        `<h3>${city}</h3><ul>${vacancies(3, at * 3)
          .map((job) => `<li><a href="/jobs/${job.id}">${job.title}</a></li>`)
          .join('')}</ul>`,
    );
    expect(read(framed(groups.join(''))).map(({ location }) => location)).toEqual([
      ...Array(3).fill('Lisbon'),
      ...Array(3).fill('Toronto'),
    ]);
  });

  test('are labelled by known postings where nothing else tells', () => {
    const known = vacancies(5).map((job, index) => ({ title: job.title, location: `Site ${'KLMNO'[index]}9` }));
    const text = framed(
      known
        .map(
          (row, index) =>
            `<div><a href="/jobs/${index + 700}">${row.title}</a><p>Band ${index}</p><p>${row.location}</p></div>`,
        )
        .join(''),
    );
    const { extractor } = synthesise(parsePage({ url: ADDRESS, text }), { known });
    expect(replay(extractor, responseOf(text)).rows).toMatchObject(known);
  });
});

test('a list in a language with no known words is found by its structure', () => {
  const titles = ['Mhasibu Mkuu', 'Dereva wa Lori', 'Muuguzi wa Watoto', 'Fundi Umeme', 'Mwalimu wa Hisabati'];
  const rows = titles.map(
    (title, index) => `<li class="job"><h3><a href="/kazi/${7300 + index}">${title}</a></h3><span>Mombasa</span></li>`,
  );
  expect(read(`<ul>${rows.join('')}</ul>`, 'https://taa.example/kazi').map(({ title }) => title)).toEqual(titles);
});

test('one title in many places is many jobs', () => {
  const rows = vacancies(7).map(
    (job) => `<li><a href="/jobs/${job.id}">Store Cashier</a><span>${job.place}</span></li>`,
  );
  expect(read(framed(`<ul>${rows.join('')}</ul>`)).map(({ title }) => title)).toEqual(Array(7).fill('Store Cashier'));
});

const list = (items, draw) => `<div>${items.map(draw).join('')}</div>`;
const ROLES = ['Chief Executive Officer', 'Head of Design', 'Staff Engineer', 'Sales Director'];
const NAMES = ['Ana Reis', 'Tom Okafor', 'Mei Lund', 'Ivo Marsh'];

test.each(
  Object.entries({
    'a team page': list(NAMES, (name, at) => `<div class="card"><img alt=""><h3>${name}</h3><p>${ROLES[at]}</p></div>`),
    'a team page with roles first': list(
      NAMES,
      (name, at) => `<a href="/team/${at}"><h4>${ROLES[at]}</h4><p>${name}</p></a>`,
    ),
    'staff stories': list(
      NAMES,
      (name, at) =>
        `<article><h3><a href="/careers/stories/s${at}">Meet ${name}, ${ROLES[at]}</a></h3><time>3 May 2026</time></article>`,
    ),
    'career advice': list(
      [
        'How to become a data analyst',
        'What does a product manager do?',
        '10 tips for a junior developer',
        'Why every engineer should write',
      ],
      (title, at) =>
        `<article><h2><a href="/${title.toLowerCase().replace(/\W+/g, '-')}">${title}</a></h2><time>${at + 1} May 2026</time></article>`,
    ),
    'teams to choose from': `<h2>Explore jobs</h2>${list(['Engineering', 'Students and graduates', 'Stores', 'Life at Lantern'], (team, at) => `<div class="job-area"><a href="/careers/area-${'abcd'[at]}"><h3>${team}</h3></a></div>`)}`,
    'offices to choose from': `<h2>Find jobs</h2>${list(['Lisbon', 'Berlin', 'Toronto', 'Osaka'], (city) => `<a class="job-place" href="/jobs/${city}"><h3>${city}</h3><p>12 open roles</p></a>`)}`,
    'searches to choose from': list(
      ['Nurse', 'Driver', 'Engineer', 'Teacher'],
      (role) => `<p><a href="/jobs/${role}">${role} jobs in Leeds</a></p>`,
    ),
    'steps of hiring': `<h2>How we recruit</h2>${list(['Apply online', 'Call with a recruiter', 'Meet the hiring manager', 'Get an offer'], (step) => `<div class="step"><h3>${step}</h3><p>It takes about a week.</p></div>`)}`,
    'a shop': list(
      ['Chef Knife 20 cm', 'Pilot Jacket', 'Screw Driver Set', 'Junior Bike'],
      (name, at) =>
        `<div class="tile"><a href="/p/${9100 + at}"><h3>${name}</h3></a><span>€${at}9.00</span><button>Add to cart</button></div>`,
    ),
    'a list of courses': list(
      ['Data Analyst Bootcamp', 'Cloud Architect Certificate', 'Project Manager Course'],
      (name, at) => `<div><h3><a href="/courses/${at + 100}">${name}</a></h3><p>Part-time</p><p>Remote</p></div>`,
    ),
  }),
)('%s is no list of jobs', (_, content) => {
  expect(kindOf(framed(content))).toBe('none');
});

test('a job with similar jobs beside it is a detail page', () => {
  const similar = DESIGNS['named cards'].draw(vacancies(6, 1)).replace('Open positions', 'Similar jobs');
  const job = `<h1>Backend Engineer</h1><p>Location: Lisbon</p><h2>Responsibilities</h2><p>${'You build and run our services. '.repeat(20)}</p>
    <h2>Requirements</h2><ul><li>Five years as an engineer</li></ul><a href="/apply">Apply now</a>`;
  expect(kindOf(framed(job + similar, 'Backend Engineer | Lantern'), 'https://lantern.example/jobs/481000')).toBe(
    'detail',
  );
});

describe('after any redesign', () => {
  const RESTYLES = {
    none: (html) => html,
    stripped: (html) => html.replace(/ class="[^"]*"/g, ''),
    hashed: (html) =>
      html.replace(
        / class="([^"]*)"/g,
        (_, name) =>
          ` class="css-1${Buffer.from(name)
            .reduce((sum, byte) => (sum * 31 + byte) % 1e9, 7)
            .toString(36)}"`,
      ),
    wrapped: (html) => `<div><div class="shell">${html}</div></div>`,
  };
  const look = fc.tuple(fc.constantFrom(...Object.keys(DESIGNS)), fc.constantFrom(...Object.keys(RESTYLES)));
  const draw = ([design, restyle], jobs) => framed(RESTYLES[restyle](DESIGNS[design].draw(jobs)));

  test('the same jobs are read again or the page is refused, and no row is wrong', () => {
    let relearned = 0;
    const runs = 150;
    const property = fc.property(
      look,
      look,
      fc.integer({ min: 3, max: 14 }),
      fc.nat(30),
      (before, after, count, from) => {
        const jobs = vacancies(count, from);
        const first = synthesise(parsePage({ url: ADDRESS, text: draw(before, jobs) }));
        fc.pre(first.kind === 'listing');
        const good = replay(first.extractor, responseOf(draw(before, jobs)));
        expect(titlesOf(good.rows)).toEqual(titlesOf(jobs));

        const text = draw(after, jobs);
        const stale = replay(first.extractor, responseOf(text));
        if (!checkPage(first.extractor, stale, { shape: good.shape, usualRows: count }))
          expect(titlesOf(stale.rows)).toEqual(titlesOf(jobs));

        const repair = synthesise(parsePage({ url: ADDRESS, text }), { known: good.rows });
        const rows = repair.kind === 'listing' ? replay(repair.extractor, responseOf(text)).rows : [];
        if (!agreement(rows, good.rows).agrees) return;
        expect(titlesOf(rows)).toEqual(titlesOf(jobs));
        relearned++;
      },
    );
    fc.assert(property, { seed: 20_270_102, numRuns: runs, endOnFailure: true });
    expect(relearned).toBeGreaterThan(0.95 * runs);
  }, 120_000);
});
