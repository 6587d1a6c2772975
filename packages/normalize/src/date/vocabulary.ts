import { lazy } from '../text/memoise.ts';
import { PhraseBook, phrases } from '../text/phrase-book.ts';
import {
  A_WEEK_AGO,
  COUNT_WORDS,
  CUE_WORDS,
  type Cue,
  DAY_WORDS,
  LOCALES,
  MONTH_WORDS,
  TOMORROW,
  UNIT_WORDS,
  UNITS,
  type Unit,
} from './words.ts';

/** One word can be several things: "ago" is the past in English and August in Spanish. So each has its own book. */
export interface Vocabulary {
  months: PhraseBook<number>;
  spans: PhraseBook<SpanWord>;
}

export type SpanWord =
  { cue: Cue } | { unit: Unit } | { count: number } | { daysAgo: number } | { unit: Unit; count: number };

/** Between them these bring out every plural form. */
const SAMPLE_COUNTS = [1, 2, 3, 5, 11];

function addMonths(book: PhraseBook<number>, locale: string): void {
  const shapes = [{ month: 'long' }, { month: 'long', day: 'numeric' }, { month: 'short', day: 'numeric' }] as const;
  for (const shape of shapes) {
    const format = new Intl.DateTimeFormat(locale, { ...shape, timeZone: 'UTC', calendar: 'gregory' });
    for (let month = 1; month <= 12; month++) {
      const name = format.formatToParts(Date.UTC(2001, month - 1, 15)).find(({ type }) => type === 'month')?.value;
      if (name && !/\d/.test(name)) book.add([name.replace(/\.$/, '')], month);
    }
  }
}

/** Takes "vor 3 Tagen" apart: the word after the number is the unit, and the rest marks the past. */
function addSpans(book: PhraseBook<SpanWord>, locale: string): void {
  const named = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  for (const daysAgo of [0, 1, 2])
    book.add(
      [named.format(-daysAgo, 'day')].filter((name) => !/\d/.test(name)),
      { daysAgo },
    );
  const format = new Intl.RelativeTimeFormat(`${locale}-u-nu-latn`);
  for (const unit of UNITS) {
    for (const count of SAMPLE_COUNTS) {
      const [before = '', after] = format.format(-count, unit).split(String(count));
      // Arabic and Hebrew have one word for "two days".
      if (after === undefined) book.add([before], { unit, count });
      const [name = '', ...rest] = (after ?? '').trim().split(' ');
      if (name) book.add([name], { unit }).add([before, rest.join(' ')].filter(Boolean), { cue: 'past' });
    }
  }
}

function build(locales: string[]): Vocabulary {
  const months = new PhraseBook<number>();
  const spans = new PhraseBook<SpanWord>();
  for (const [name, month] of Object.entries(MONTH_WORDS)) months.add([name], month);
  for (const [cue, list] of Object.entries(CUE_WORDS)) spans.add(phrases(list), { cue: cue as Cue });
  for (const unit of UNITS) spans.add(phrases(UNIT_WORDS[unit]), { unit });
  for (const [index, list] of COUNT_WORDS.entries()) spans.add(phrases(list), { count: index + 1 });
  for (const [daysAgo, list] of DAY_WORDS.entries()) spans.add(phrases(list), { daysAgo });
  spans.add(phrases(TOMORROW), { daysAgo: -1 }).add(phrases(A_WEEK_AGO), { unit: 'week', count: 1 });
  for (const locale of locales) {
    addMonths(months, locale);
    addSpans(spans, locale);
  }
  return { months, spans };
}

/** English alone is tried first, because loading every language's data takes time and memory. */
export const VOCABULARIES = [lazy(() => build(['en'])), lazy(() => build(LOCALES))];
