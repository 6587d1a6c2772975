import { memoise } from '../text/memoise.ts';
import { plainForm, type Term } from '../text/phrase-book.ts';
import { type CalendarDate, readNamedDate, readNumericDate } from './calendar-date.ts';
import { type SpanWord, VOCABULARIES, type Vocabulary } from './vocabulary.ts';
import type { Cue, Unit } from './words.ts';

export interface Span {
  count: number;
  unit: Unit;
  /** Null for a bare "3 days". */
  tense: 'past' | 'future' | null;
  /** False for a bound, such as "30+ days ago". */
  exact: boolean;
}

/** What a text says, before it is set against the time of reading. */
export interface DateReading {
  when: CalendarDate | Span;
  /** What the text says that the date is of, if not of posting. */
  about: 'closing' | 'other' | null;
}

const LONGEST_TEXT = 200;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?:$|[t ]\d)/;
const CLAUSE_END = /[|·•;\n]| - (?=\p{L}{4})|, (?=clos|expir|appl|dead|start)/u;

function cuesOf(terms: Term<SpanWord>[]): Set<Cue> {
  return new Set(terms.flatMap(({ meaning }) => (meaning && 'cue' in meaning ? [meaning.cue] : [])));
}

function countOf(term: Term<SpanWord> | undefined): number | null {
  if (term?.meaning && 'count' in term.meaning) return term.meaning.count;
  return term && /^\d{1,3}$/.test(term.text) ? Number(term.text) : null;
}

function readSpan(allTerms: Term<SpanWord>[], cues: Set<Cue>): Span | null {
  const terms = allTerms.filter(({ text }) => !/^[+'.]$/.test(text));
  const tense = cues.has('past') ? 'past' : cues.has('future') ? 'future' : null;
  for (const [at, term] of terms.entries()) {
    const { meaning } = term;
    if (meaning && 'daysAgo' in meaning) return { count: meaning.daysAgo, unit: 'day', tense: 'past', exact: true };
    if (!meaning || !('unit' in meaning)) continue;
    if ('count' in meaning) return { ...meaning, tense: 'past', exact: true };
    const count = countOf(terms[at - 1]);
    // Among other words and with no tense, it is the length of something: "12 month contract".
    if (count === null || (!tense && terms.length > 2)) continue;
    const withinTheHour =
      meaning.unit === 'second' || meaning.unit === 'minute' || (meaning.unit === 'hour' && count === 1);
    return { count, unit: meaning.unit, tense, exact: !cues.has('over') && (!cues.has('under') || withinTheHour) };
  }
  return null;
}

function readClause(clause: string, { months, spans }: Vocabulary): DateReading | null {
  // "5m ago" is minutes on the sites that write it; a bare "5m" may be months.
  const terms = spans.read(clause.replace(/(?<=\d ?)m(?= ago)/, 'min'));
  const cues = cuesOf(terms);
  const when = readNumericDate(clause) ?? readNamedDate(clause, months) ?? readSpan(terms, cues);
  return when && { when, about: cues.has('closing') ? 'closing' : cues.has('other') ? 'other' : null };
}

const readWords = memoise((text): DateReading[] => {
  const clauses = plainForm(text)
    .replace(/[^\S\n]+/g, ' ')
    .split(CLAUSE_END);
  for (const vocabulary of VOCABULARIES) {
    const readings = clauses.flatMap((clause) => readClause(clause.trim(), vocabulary()) ?? []);
    if (readings.length > 0) return readings;
  }
  return [];
});

/** One reading for each date in the text. */
export function readDates(text: string): DateReading[] {
  if (text.length > LONGEST_TEXT) return [];
  // Feeds give a different timestamp for each job, which needs no words and would flood the memory of answers.
  const lower = text.toLowerCase();
  const when = ISO_DAY.test(lower) || /^\d{10,13}$/.test(lower) ? readNumericDate(lower) : null;
  return when ? [{ when, about: null }] : readWords(text);
}
