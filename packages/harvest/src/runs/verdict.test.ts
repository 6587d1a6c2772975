import { expect, test } from 'vitest';
import { verdictOf } from './verdict.ts';

const pages = (changes = {}) => ({
  open: 0,
  listed: 1,
  filled: 1,
  paged: 0,
  failed: 0,
  failedDetails: 0,
  stops: [],
  ...changes,
});
const stop = (reason) => ({ reason, message: `Because ${reason}.` });

test('a run of 10 pages, of which 4 fail for good, ends and says so', () => {
  expect(
    verdictOf({ rows: 60, claimedTotal: null }, pages({ listed: 6, failed: 4, stops: [stop('fetch_failed')] })),
  ).toEqual({
    status: 'partial',
    stopReason: 'fetch_failed',
    message: 'Because fetch_failed. 6 pages done, 4 failed; 60 jobs kept, and none counted as missing.',
    resumable: true,
  });
});

test.each([
  [31, 34, 'complete'],
  [960, 1000, 'complete'],
  [900, 1000, 'partial'],
  [2, 5, 'partial'],
  [0, 12, 'failed'],
  [12, 10, 'complete'],
])('%i rows of a claimed %i are %s', (rows, claimedTotal, status) => {
  expect(verdictOf({ rows, claimedTotal }, pages()).status).toBe(status);
});

test('a wall outranks other stops, and failed detail pages change no status', () => {
  const run = { rows: 5, claimedTotal: null };
  expect(verdictOf(run, pages({ failed: 2, stops: [stop('fetch_failed'), stop('wall')] })).status).toBe(
    'awaiting_human',
  );
  expect(verdictOf(run, pages({ failedDetails: 5 }))).toMatchObject({ status: 'complete', resumable: false });
});
