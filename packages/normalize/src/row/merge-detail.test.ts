import { expect, test } from 'vitest';
import { postingKey } from './identity.ts';
import { mergeDetail } from './merge-detail.ts';

const ROW = {
  title: 'Cook',
  url: 'https://quill.example/7',
  location: 'Leeds',
  postedAt: '2026-03-01',
  salary: '£14/hr',
};

test('the listing keeps its identity, title and firm values, and gains what it lacks', () => {
  const detail = {
    title: 'Cook | Quill',
    externalId: '7',
    url: 'https://quill.example/x',
    location: 'UK',
    postedAt: '2026-03-20',
    salary: '£1/hr',
  };
  const merged = mergeDetail(ROW, { ...detail, department: 'Kitchen' });
  expect(merged).toStrictEqual({ ...ROW, department: 'Kitchen' });
  expect(postingKey(merged)).toBe(postingKey(ROW));
  expect(mergeDetail(ROW, null)).toBe(ROW);
});

test('vague values give way', () => {
  const vague = { location: 'Leeds +1', postedAt: '30+ days ago', salary: 'Competitive', company: 'Confidential' };
  const firm = { location: 'Leeds; York', postedAt: '2026-01-05', salary: '£14/hr', company: 'Quill' };
  expect(mergeDetail({ ...ROW, ...vague }, firm)).toMatchObject(firm);
});

test('the full description replaces a teaser, with its own format', () => {
  const merged = mergeDetail(
    { ...ROW, description: 'Join…', descriptionFormat: 'text' },
    { description: '<p>Join us.</p>' },
  );
  expect(merged).toStrictEqual({ ...ROW, description: '<p>Join us.</p>' });
});

test("a listing's word that the job is remote outlasts a more exact location", () => {
  const merged = mergeDetail({ ...ROW, location: 'Remote' }, { location: 'Leeds, UK' });
  expect(merged).toMatchObject({ location: 'Leeds, UK', workplace: 'remote' });
});
