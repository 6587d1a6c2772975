import { expect, test } from 'vitest';
import { postingKey, rowHash } from './identity.ts';

const ROW = {
  title: 'Cook',
  location: 'Leeds',
  url: 'https://quill.example/job?id=7&searchId=a',
  postedAt: '2 days ago',
};

test('an id outlasts an edited title and slug, which count as a change', () => {
  const [before, after] = ['Cook', 'Chef'].map((title) => ({
    title,
    externalId: '7',
    url: `https://quill.example/7-${title}`,
  }));
  expect(postingKey(after)).toBe(postingKey(before));
  expect(rowHash(after)).not.toBe(rowHash(before));
});

test.each([
  { url: 'https://quill.example/job;jsessionid=9F?searchId=b&utm_source=x&id=7' },
  { postedAt: '3 days ago' },
  { title: 'Cook [NEW]' },
  { extra: { rank: '4' } },
])('%o is the same posting, unchanged', (passing) => {
  const row = { ...ROW, ...passing };
  expect([postingKey(row), rowHash(row)]).toEqual([postingKey(ROW), rowHash(ROW)]);
});

test.each([
  { location: 'York' },
  { salary: '£14/hr' },
  { postedAt: '2026-03-01' },
  { description: 'Soup' },
  { extra: { shift: 'late' } },
])('%o is a change', (change) => expect(rowHash({ ...ROW, ...change })).not.toBe(rowHash(ROW)));

test('a learned stable address outranks the link', () => {
  const [a, b] = ['x', 'y'].map((token) => ({
    title: 'Cook',
    url: `https://quill.example/7?t=${token}`,
    stableUrl: 'https://quill.example/7',
  }));
  expect([postingKey(a), rowHash(a)]).toEqual([postingKey(b), rowHash(b)]);
});

test('jobs that differ in a parameter or a fragment differ in key', () => {
  const keys = ['?id=7', '?id=8', '#cook', '#chef'].map((tail) =>
    postingKey({ title: 'Cook', url: `https://quill.example/jobs${tail}` }),
  );
  expect(new Set(keys).size).toBe(4);
});

test('with no id or address, a posting is known by its content', () => {
  const key = postingKey({ title: 'Cook', location: 'Leeds', postedAt: 'Today' });
  expect(postingKey({ title: 'COOK (new)', location: 'Leeds' })).toBe(key);
  expect(postingKey({ title: 'Cook', location: 'York' })).not.toBe(key);
});

test('long keys are short enough for an index, and still distinct', () => {
  const keys = ['a', 'b'].map((end) => postingKey({ title: 'Cook', externalId: 'x'.repeat(5000) + end }));
  expect(keys[0]).not.toBe(keys[1]);
  expect(keys[0].length).toBeLessThan(210);
});
