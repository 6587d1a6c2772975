import { expect, test } from 'vitest';
import { ADDRESS, framed, learn, responseOf, vacancies } from './fixtures/pages.ts';
import { checkPage, parsePage, replay, synthesise } from './index.ts';

const JOBS = vacancies(6);
const PROSE = '<p>We make lanterns for boats, barns and mountain huts, and mend every one that comes back to us.</p>';
const each = (draw, jobs = JOBS) => jobs.map(draw).join('');
const link = ({ id, title }) => `<a href="/jobs/${id}">${title}</a>`;
const card = (job) => `<div class="job"><h3>${link(job)}</h3><p class="location">${job.place}</p></div>`;
const kindOf = (text, url = ADDRESS) => synthesise(parsePage({ url, text })).kind;
const read = (content, later = content) => replay(learn(framed(content)), responseOf(framed(later))).rows;
const titlesOf = (rows) => rows.map(({ title }) => title);

test.each([
  ['after a term of employment', (place) => `Full-time, ${place}`],
  ['before a bracketed term', (place) => `${place} (Full-time)`],
  ['after a team', (place) => `Sales in ${place}`],
  ['after a pin', (place) => `📍 ${place}`],
  [
    'beside its label, in one named box',
    (place) => `<dl data-test="locations"><dt>locations</dt><dd>${place}</dd></dl>`,
  ],
])('reads a place %s', (_, draw) => {
  const rows = read(each((job) => `<article><h3>${link(job)}</h3><div>${draw(job.place)}</div></article>`));
  expect(rows.map(({ location }) => location)).toEqual(JOBS.map(({ place }) => place));
});

test('reads an unknown place by the head of a table made of boxes', () => {
  const rows = each((job) => `<div class="line"><div>${link(job)}</div><div>Wharf ${job.id}</div></div>`);
  const [first] = read(`<div><div class="heads"><div>Title</div><div>Location</div></div>${rows}</div>`);
  expect(first.location).toBe(`Wharf ${JOBS[0].id}`);
});

test("skips sections that share the jobs' heading, and still reads a later job", () => {
  const section = (title) => `<section><h2>${title}</h2>${PROSE}</section>`;
  const job = ({ title, place }) => `<section><h2>${title}</h2><p>${place}</p><a href="/form">Apply now</a></section>`;
  const draw = (jobs) => section('Our values') + each(job, jobs) + section('Equal treatment');
  expect(titlesOf(read(draw(JOBS), draw(vacancies(9))))).toEqual(titlesOf(vacancies(9)));
});

test('reads titles that are bold paragraphs, and not the stock headings among them', () => {
  const job = ({ title }) => `<p><strong>${title}</strong></p>${PROSE}`;
  const rows = read(`<h1>Employment</h1><div>${each(job)}<p><strong>How to apply</strong></p>${PROSE}</div>`);
  expect(titlesOf(rows)).toEqual(titlesOf(JOBS));
});

test('leaves the application form out of a list of documents', () => {
  const documents = each(({ slug, title }) => `<p><a href="/files/${slug}.pdf">${title}</a></p>`);
  const rows = read(`<h1>Vacancies</h1>${documents}<p><a href="/files/form.pdf">Application form</a></p>`);
  expect(titlesOf(rows)).toEqual(titlesOf(JOBS));
});

test.each([
  ['empty', `<p>No jobs match your search.</p><h2>Recommended jobs</h2>${each(card)}`],
  ['listing', `<p class="notice">No jobs match your search.</p><h2>Open jobs</h2>${each(card)}`],
  ['empty', '<p>We have no open positions, if that changes we will say so here.</p>'],
  ['empty', '<p>No se encontraron ofertas</p>'],
  ['empty', '<p>All positions are currently filled.</p>'],
  ['none', '<p>No experience is needed for our open roles.</p>'],
  ['none', `<h2>Browse by job title</h2>${each(({ slug, title }) => `<p><a href="/jobs/${slug}">${title}</a></p>`)}`],
  ['none', each(({ slug, title }) => `<h2><a href="/career-advice/${slug}">${title} cover letter</a></h2>`)],
])('tells a page that is %s (%#)', (kind, content) => {
  expect(kindOf(framed(`<h1>Careers</h1>${content}`))).toBe(kind);
});

test("a vendor's script is a wall only where the response has nothing else", () => {
  const script = '<script src="/_Incapsula_Resource?SWJIYLWA=50"></script>';
  expect(kindOf(`<html><body>${script}</body></html>`)).toBe('challenge');
  expect(kindOf(framed(script + PROSE))).toBe('none');
});

test('a wordy wall is known by its title', () => {
  expect(kindOf(`<title>Pardon Our Interruption</title>${PROSE.repeat(10)}`)).toBe('challenge');
});

test('notices titles and places that changed seats in a layout with no classes', () => {
  const draw = (cells) =>
    framed(`<table>${each((job) => `<tr><td>${cells(job).join('</td><td>')}</td></tr>`)}</table>`);
  const before = draw(({ title, place }) => [title, place]);
  const after = draw(({ title, id }) => [`Wharf ${id}`, title]);
  const extractor = learn(before);
  const { shape } = replay(extractor, responseOf(before));
  expect(checkPage(extractor, replay(extractor, responseOf(after)), { shape }).rule).toBe('swapped_fields');
});
