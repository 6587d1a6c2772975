import { expect, test } from 'vitest';
import { mergeDetail } from './merge-detail.ts';
import { normaliseRow } from './normalise-row.ts';

const READ_AT = new Date('2026-03-25T09:00:00Z');
const job = (fields) => normaliseRow({ title: 'Cook', ...fields }, READ_AT);
const cities = (fields) => job(fields).places.map(({ city, country }) => city ?? country);

test('a row becomes a whole job record', () => {
  const row = {
    title: 'R&amp;D  Lead\u0007',
    company: 'Quill & Co',
    location: 'Dublin, Ireland; Remote',
    department: 'Research',
    employmentType: 'FULL_TIME',
    salary: '€70–90k',
    postedAt: '3 days ago',
    expiresAt: '30 April',
    language: 'en-IE',
    url: 'https://quill.example/jobs/7?utm_source=feed',
    applyUrl: 'javascript:apply()',
    description: '<p>See <a href="/team">us</a>.</p>',
  };
  expect(normaliseRow(row, READ_AT)).toEqual({
    title: 'R&D Lead',
    company: 'Quill & Co',
    location: 'Dublin, Ireland; Remote',
    places: [{ city: 'Dublin', region: null, country: 'IE' }],
    workplace: 'remote',
    department: 'Research',
    employmentType: 'full_time',
    salary: { min: 70000, max: 90000, currency: 'EUR', period: 'year', text: '€70–90k' },
    postedAt: '2026-03-22',
    expiresAt: '2026-04-30',
    language: 'en',
    url: 'https://quill.example/jobs/7',
    applyUrl: null,
    description: 'See [us](https://quill.example/team).',
  });
});

test.each(['Confidential', '(CONFIDENTIAL)', 'Empresa confidencial', '社名非公開', 'N/A', '-'])(
  'the employer %s is null',
  (company) => {
    expect(job({ company }).company).toBeNull();
  },
);

test('an employer whose name only holds such a word is kept', () => {
  expect(job({ company: 'Confidential Couriers 4.2 ★' }).company).toBe('Confidential Couriers');
});

test('pay in words that give no amount leaves the job without a salary', () => {
  expect(job({ salary: 'Depends on experience' })).toMatchObject({ title: 'Cook', salary: null });
});

test('numbers outrank the pay field, which outranks the description', () => {
  const fields = { salary: '$30/hr', description: 'The pay is $40 an hour.' };
  expect(job({ ...fields, pay: { min: 21.75 } }).salary).toMatchObject({ min: 21.75, currency: 'USD', period: 'hour' });
  expect(job(fields).salary.min).toBe(30);
  expect(job({ ...fields, salary: 'Competitive', location: 'Halifax, NS' }).salary).toMatchObject({
    min: 40,
    currency: 'CAD',
  });
});

test('"3 Locations" is unknown until the detail page names them', () => {
  const row = { title: 'Cook', location: '3 Locations' };
  expect(job(row)).toMatchObject({ location: '3 Locations', places: [] });
  expect(cities(mergeDetail(row, { location: 'Leeds; Oslo; Turin' }))).toEqual(['Leeds', 'Oslo', 'Turin']);
});

test('a job with a second country is found under both', () => {
  expect(job({ places: [{ country: 'Mexico' }, { country: 'Spain' }] }).location).toBe('Mexico; Spain');
  expect(cities({ location: 'Mexico; Spain', places: [{ country: 'MX' }] })).toEqual(['MX', 'ES']);
});

test('parts settle a namesake, and the text adds a city that they lack', () => {
  expect(job({ location: 'London', places: [{ city: 'London', country: 'CA' }] }).places).toMatchObject([
    { country: 'CA' },
  ]);
  expect(job({ location: 'London', places: [{ country: 'CA' }] }).places).toMatchObject([
    { city: 'London', country: 'CA' },
  ]);
  expect(cities({ location: 'Porto', places: [{ country: 'PT' }] })).toEqual(['Porto']);
});

test('a remote job keeps its city', () => {
  expect(job({ location: 'Denver', workplace: 'Remote' })).toMatchObject({
    workplace: 'remote',
    places: [{ city: 'Denver' }],
  });
});

test('a timestamp gives its day in UTC', () => {
  expect(job({ postedAt: '2026-03-01T09:15:00-05:00' }).postedAt).toBe('2026-03-01');
});

test.each([
  [{ title: 'Analyst (100% Remote)' }, 'remote'],
  [{ title: 'Remote Sensing Analyst' }, null],
  [{ title: 'Engineer, Hybrid Cloud' }, null],
  [{ workplace: 'TELECOMMUTE' }, 'remote'],
  [{ workplace: 'OnSite' }, 'onsite'],
  [{ workplace: 'on_site' }, 'onsite'],
  [{ workplace: 'unspecified', location: 'Hybrid - Leeds' }, 'hybrid'],
])('the workplace of %o is %s', (fields, workplace) => expect(job(fields).workplace).toBe(workplace));

test.each([
  [{ employmentType: 'FullTime' }, 'full_time'],
  [{ employmentType: 'Permanent, part-time' }, 'part_time'],
  [{ employmentType: 'Full-time, Fixed-term contract' }, 'temporary'],
  [{ employmentType: 'CDI' }, 'full_time'],
  [{ employmentType: 'Contrat à durée indéterminée' }, 'full_time'],
  [{ employmentType: 'CONTRACTOR' }, 'contract'],
  [{ employmentType: 'アルバイト・パート' }, 'part_time'],
  [{ employmentType: 'Other' }, null],
  [{ title: 'Design Intern' }, 'internship'],
  [{ title: 'Editor (Contract)' }, 'contract'],
  [{ title: 'Internal Contract Manager' }, null],
])('the employment type of %o is %s', (fields, type) => expect(job(fields).employmentType).toBe(type));

test.each([
  ['You will work with the team that builds our ovens.', 'en'],
  ['Wir suchen eine Köchin, die mit uns für Gäste kocht und backt.', 'de'],
  ['お客様のために料理を作ります。', 'ja'],
  ['Java, SQL, AWS', null],
])('the language of %s is %s', (description, language) => expect(job({ description }).language).toBe(language));
