const AGE = /^(\d{1,4}) ?(h|d|w|mo|y)$/i;
const DAY = /^[12]\d{3}-\d\d-\d\d$/;
const INSTANT = /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const HOUR_MS = 3_600_000;
const HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24, mo: 30 * 24, y: 365 * 24 };

const DAYS_AGO = ['today', 'yesterday'];

function spellOut(text: string): string {
  const ago = DAYS_AGO.indexOf(text.toLowerCase());
  return ago < 0 ? text : new Date(Date.now() - ago * 24 * HOUR_MS).toISOString().slice(0, 10);
}

const isRealDay = (day: string): boolean => new Date(day).toJSON()?.startsWith(day) ?? false;

/** Reads a day (as its start in UTC), `today` or `yesterday`, an instant, or an age such as `7d`. Null if it is none of them. */
export function momentOf(given: string): Date | null {
  const text = spellOut(given);
  const [, count, unit = ''] = AGE.exec(text) ?? [];
  if (count) return new Date(Math.max(0, Date.now() - Number(count) * (HOURS[unit.toLowerCase()] ?? 0) * HOUR_MS));
  const isWritten = (DAY.test(text) || INSTANT.test(text)) && isRealDay(text.slice(0, 10));
  return isWritten && !Number.isNaN(Date.parse(text)) ? new Date(text) : null;
}

/** As `momentOf`, but a day stands for its end. */
export function lastMomentOf(given: string): Date | null {
  const text = spellOut(given);
  return momentOf(DAY.test(text) ? `${text}T23:59:59.999Z` : text);
}
