import type { PhraseBook } from '../text/phrase-book.ts';

export interface CalendarDate {
  year: number | null;
  month: number;
  day: number;
  /** True when day and month could be the other way round; they are given day first. */
  ambiguous?: boolean;
}

const EPOCH = /^(?:\/date\()?(\d{10})(?:\d{3}|\.\d+)?(?:[+-]\d{4})?(?:\)\/)?$/;
const ZONED_TIME =
  /(?<!\d)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?([ap]m)? ?(?:([a-z]{2,3}t)\b|(?:gmt|utc)? ?([+-])(\d\d):?(\d\d)?(?![\d:]))(?![+-]| ?[ap]m)/;
/** Hours ahead of UTC. Names that several zones share are left out. */
const ZONES: Record<string, number> = {
  pst: -8,
  pdt: -7,
  mst: -7,
  mdt: -6,
  cdt: -5,
  est: -5,
  edt: -4,
  cet: 1,
  cest: 2,
  jst: 9,
  aest: 10,
  aedt: 11,
};
const TIME = /(?<!\d)\d\d?:\d\d(?::\d\d)?/g;
const YEAR_FIRST = /(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)|^(20\d\d)(\d\d)(\d\d)(?:$|t)/;
const YEAR_LAST = /(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])/;
const SLASHED_WITHOUT_YEAR = /(?:^| )(\d\d?)(\/)(\d\d?)$/;
const MONTH_AND_DAY = /(?<!\d)(\d\d?) ?[月월] ?(\d\d?) ?[日일]/;
const DOTTED_DAY_AND_MONTH = /(?<![\d.])(\d\d?)\.(\d\d?)\.(?!\d)/;
/** Mardi and martes look like March when cut short: "mar. 15 déc." */
const TUESDAY = /^mar[.,]+ (?=\d\d? (?:de )?\p{L}{3})/u;
const VIETNAMESE = /(?<!\d)(\d\d?) thang (\d\d?),? (?:nam )?(\d{4})/;
/** What may stand between the day, the month and the year: "1st of", "15 de", "1er". */
const JOINING = /^(?:[-/.,']|st|nd|rd|th|er|o|of|de|del|di|d)$/;

function fromInstant(time: number): CalendarDate {
  const date = new Date(time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** YYYY-MM-DD, or null if the calendar has no such day. */
export function isoDate(year: number, month: number, day: number): string | null {
  const isInMonth = month >= 1 && month <= 12 && day >= 1 && Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
  const twoDigits = (number: number) => String(number).padStart(2, '0');
  return isInMonth && year >= 1990 && year < 2100 ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : null;
}

/** A time with an offset may fall on another day in UTC. */
function inUtc(date: CalendarDate, text: string): CalendarDate {
  const [, hours, minutes, half, zone = '', sign, zoneHours = ZONES[zone], zoneMinutes = 0] =
    ZONED_TIME.exec(text) ?? [];
  if (!zoneHours || date.year === null || date.ambiguous || !isoDate(date.year, date.month, date.day)) return date;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  const offset = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -1 : 1);
  return fromInstant(Date.UTC(date.year, date.month - 1, date.day, hour, Number(minutes) - offset));
}

function fullYear(digits: string): number {
  return Number(digits) + (digits.length === 2 ? 2000 : 0);
}

function readYearLast(text: string): CalendarDate | null {
  const [, first, separator, second, digits] = YEAR_LAST.exec(text) ?? SLASHED_WITHOUT_YEAR.exec(text) ?? [];
  if (!second) return null;
  const [year, day, month] = [digits ? fullYear(digits) : null, Number(first), Number(second)];
  if (separator === '.') return { year, month, day };
  return month > 12 ? { year, month: day, day: month } : { year, month, day, ambiguous: day <= 12 && day !== month };
}

function readDigits(text: string): CalendarDate | null {
  const numbers = (pattern: RegExp) => pattern.exec(text)?.slice(1).filter(Boolean).map(Number);
  const [year, month, day] = numbers(YEAR_FIRST) ?? numbers(VIETNAMESE)?.reverse() ?? [];
  if (year && month && day) return { year, month, day };
  const [monthAlone, dayAlone] = numbers(MONTH_AND_DAY) ?? numbers(DOTTED_DAY_AND_MONTH)?.reverse() ?? [];
  return readYearLast(text) ?? (monthAlone && dayAlone ? { year: null, month: monthAlone, day: dayAlone } : null);
}

/** A date written in digits alone, in any order, or as an epoch number. `text` is in plain form. */
export function readNumericDate(text: string): CalendarDate | null {
  const seconds = EPOCH.exec(text)?.[1];
  if (seconds) return fromInstant(Number(seconds) * 1000);
  const date = readDigits(text);
  return date && inUtc(date, text);
}

/** A date with the name of its month. */
export function readNamedDate(text: string, months: PhraseBook<number>): CalendarDate | null {
  const spaced = text
    .replace(TUESDAY, '')
    .replace(TIME, ' ; ')
    .replace(/(?<=\d)[.,](?=\d)/g, ' , ');
  const terms = months.read(spaced).filter((term) => !JOINING.test(term.text));
  const textAt = (index: number, shape: RegExp) => shape.exec(terms[index]?.text ?? '')?.[0];
  for (const [at, { meaning: month }] of terms.entries()) {
    const [before, after] = [textAt(at - 1, /^\d\d?$/), textAt(at + 1, /^\d\d?$/)];
    if (!month || !(before ?? after)) continue;
    const year = before
      ? textAt(at + 1, /^(?:\d\d){1,2}$/)
      : (textAt(at + 2, /^(?:\d\d){1,2}$/) ?? textAt(at - 1, /^\d{4}$/));
    const anyYear = year ?? terms.find((term) => /^20\d\d$/.test(term.text))?.text;
    return inUtc({ year: anyYear ? fullYear(anyYear) : null, month, day: Number(before ?? after) }, text);
  }
  return null;
}
