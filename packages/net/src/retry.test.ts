import { expect, test } from 'vitest';
import { backoffMs, isPassingStatus, retryAfterMs } from './index.ts';

test.each([
  ['5', 5000],
  ['Tue, 05 Jan 2027 10:00:30 GMT', 30_000],
  ['Tue, 05 Jan 2027 09:00:00 GMT', 0],
  ['99999999999999', 86_400_000],
  ['soon', null],
  [undefined, null],
])('Retry-After %s is a wait of %s ms', (value, wait) => {
  expect(retryAfterMs({ 'retry-after': value }, Date.parse('2027-01-05T10:00:00Z'))).toBe(wait);
});

test('backoff doubles up to a minute, and jitter takes off at most half', () => {
  expect([1, 2, 3, 2000].map((attempt) => backoffMs(attempt, () => 0))).toEqual([1000, 2000, 4000, 60_000]);
  expect(backoffMs(3, () => 1)).toBe(2000);
});

test('only overload and server trouble are worth a retry', () => {
  expect([200, 403, 404, 408, 425, 429, 500, 503, 999].filter(isPassingStatus)).toEqual([408, 425, 429, 500, 503]);
});
