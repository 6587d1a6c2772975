import { readSettings } from '@jobfleet/core';
import { expect, test } from 'vitest';
import { BreakerOpenError } from './breaker.ts';
import { createBreakers } from './registry.ts';

function setUp(env = {}) {
  const clock = { now: 0 };
  const transitions: string[] = [];
  const breakers = createBreakers({
    rules: readSettings(env).breaker,
    onTransition: ({ kind, to }) => transitions.push(`${kind} ${to}`),
    now: () => clock.now,
  });
  const breaker = breakers.get('notify:a');
  const succeed = () => breaker.run(async () => 'fine');
  async function fail(times: number, isFault?: () => boolean) {
    for (let n = 0; n < times; n++)
      await expect(breaker.run(() => Promise.reject(new Error('down')), isFault)).rejects.toThrow(/^down$/);
  }
  return { clock, transitions, breakers, breaker, succeed, fail };
}

test('opens after five failures in a row, refuses for 30 s, and closes after three good trials', async () => {
  const { clock, transitions, breaker, succeed, fail } = setUp();
  await fail(4);
  await succeed();
  await fail(5);
  clock.now = 10_000;
  await expect(succeed()).rejects.toMatchObject({ waitMs: 20_000, message: expect.stringContaining('down') });
  clock.now = 30_000;
  await succeed();
  await succeed();
  expect(breaker.phase()).toBe('half_open');
  await succeed();
  expect(transitions).toEqual(['notify open', 'notify half_open', 'notify closed']);
});

test('one failed trial opens it again, and the three numbers are settable', async () => {
  const env = { JOBFLEET_BREAKER_FAILURES: '2', JOBFLEET_BREAKER_PAUSE: '1s', JOBFLEET_BREAKER_TRIALS: '2' };
  const { clock, breaker, succeed, fail } = setUp(env);
  await fail(2);
  clock.now = 1000;
  await succeed();
  await fail(1);
  expect(breaker.phase()).toBe('open');
  clock.now = 2000;
  await succeed();
  await succeed();
  expect(breaker.phase()).toBe('closed');
});

test('allows one trial at a time', async () => {
  const { clock, succeed, fail } = setUp();
  await fail(5);
  clock.now = 30_000;
  const [first, second] = await Promise.allSettled([succeed(), succeed()]);
  expect(first.status).toBe('fulfilled');
  expect(second).toMatchObject({ reason: expect.any(BreakerOpenError) });
});

test('counts neither errors that are no fault of the service, nor the faults of another', async () => {
  const { breakers, breaker, fail } = setUp();
  await fail(9, () => false);
  expect(breaker.phase()).toBe('closed');
  await fail(5);
  expect(breakers.get('model').phase()).toBe('closed');
  expect(breakers.list().map((one) => one.phase())).toEqual(['open', 'closed']);
});
