import { expect, test } from 'vitest';
import { formerKeyFinder } from './former-keys.ts';

const find = formerKeyFinder(
  [
    { title: 'Welder', location: 'Oslo', url: 'https://acme.test/jobs/1041' },
    { title: 'Welder', location: 'Oslo', url: 'https://acme.test/jobs/1042' },
    { title: 'Cook', location: 'Bergen' },
  ].map((row, index) => ({ key: `old${index}`, state: 'open', reader: 'v1', row })),
);

test.each([
  ['its link', { title: 'Master Welder', url: 'https://acme.test/jobs/1042?utm_source=x' }, 'old1'],
  ['the id in a new kind of link', { title: 'Welder', url: 'https://acme.test/careers/welder-1041' }, 'old0'],
  ['its title, when the place is worded anew', { title: 'COOK', location: 'Bergen, Norway' }, 'old2'],
  ['nothing when two postings fit', { title: 'Welder', location: 'Oslo' }, undefined],
  ['nothing when the place differs', { title: 'Cook', location: 'Tromsø' }, undefined],
])('a row is mapped by %s', (_, row, key) => {
  expect(find('new', row, 'v2')).toBe(key);
});

test('a row whose key is stored already is not mapped', () => {
  expect(find('old0', { title: 'Cook', location: 'Bergen' }, 'v2')).toBeUndefined();
});

test('a new row does not take the place of a posting that the same reader stored', () => {
  expect(find('new', { title: 'Cook', location: 'Bergen' }, 'v1')).toBeUndefined();
});
