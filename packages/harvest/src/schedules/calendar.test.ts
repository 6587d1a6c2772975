import { expect, test } from 'vitest';
import { readCadence } from './cadence.ts';
import { calendarAt } from './calendar.ts';
import { firstTicks } from './first-ticks.ts';

const HOUR = 3_600_000;
const oslo = (cron) => readCadence({ cron, tz: 'Europe/Oslo' }, '--');

function ticksFrom(start, cadence, count) {
  let now = Date.parse(start);
  return Array.from({ length: count }, () => {
    now = calendarAt(now + 200).nextTick(cadence, 1);
    return new Date(now).toISOString().slice(5, 16);
  });
}

test('a daily time follows daylight saving, and comes once on the days when it is skipped or repeated', () => {
  expect(ticksFrom('2027-03-27T00:00Z', oslo('0 6 * * *'), 2)).toEqual(['03-27T05:00', '03-28T04:00']);
  const days = (ticks) => ticks.map((tick) => tick.slice(0, 5));
  expect(days(ticksFrom('2027-03-27T00:00Z', oslo('30 2 * * *'), 3))).toEqual(['03-27', '03-28', '03-29']);
  expect(days(ticksFrom('2027-10-30T00:00Z', oslo('30 2 * * *'), 3))).toEqual(['10-30', '10-31', '11-01']);
});

test('sources with one interval are spread evenly over it, and each keeps its place', () => {
  const cadence = { everyMs: 10 * HOUR };
  const calendar = calendarAt(0);
  const perHour = Array(10).fill(0);
  for (let id = 1; id <= 10_000; id++) perHour[Math.floor(calendar.nextTick(cadence, id) / HOUR) % 10]++;
  expect(Math.max(...perHour) - Math.min(...perHour)).toBeLessThan(10);
  const tick = calendar.nextTick(cadence, 7);
  expect(calendarAt(tick + 60_000).nextTick(cadence, 7)).toBe(tick + 10 * HOUR);
});

test('the first ticks of a long list fit in one interval', () => {
  const firstTick = firstTicks(0, 1000);
  const ticks = Array.from({ length: 1000 }, (_, id) => Number(firstTick({ everyMs: 60_000 }, id)));
  expect([ticks[0], ticks[500], new Set(ticks).size]).toEqual([0, 30_000, 1000]);
});

test('a source is stale after three of its own intervals, so a weekend does not count against a weekday one', () => {
  const friday = new Date('2027-01-08T05:01Z');
  const staleOn = (day, cadence) => calendarAt(Date.parse(`2027-01-${day}T12:00Z`)).isStale(cadence, friday);
  expect([staleOn(12, oslo('0 6 * * 1-5')), staleOn(13, oslo('0 6 * * 1-5'))]).toEqual([false, true]);
  expect([staleOn(10, { everyMs: 24 * HOUR }), staleOn(11, { everyMs: 24 * HOUR })]).toEqual([false, true]);
});

test.each([
  [{}, /Say how often/],
  [{ every: '6' }, /--every must be a length of time/],
  [{ every: '0s' }, /between 1s and 10 years/],
  [{ every: '1h', cron: '* * * * *' }, /not both/],
  [{ every: '1h', tz: 'UTC' }, /--tz goes with --cron/],
  [{ cron: '0 6 * *' }, /--cron must be a cron expression/],
  [{ cron: '0 6 31 2 *' }, /no date matches/],
  [{ cron: '2030-01-01T00:00:00' }, /--cron must be/],
  [{ cron: '0 6 * * *', tz: 'Oslo' }, /--tz must be a time zone/],
])('refuses %j', (text, message) => {
  expect(() => readCadence(text, '--')).toThrow(message);
});
