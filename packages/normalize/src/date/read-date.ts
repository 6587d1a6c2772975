import { memoise } from '../text/memoise.ts';
import { plainForm, type Term } from '../text/phrase-book.ts';
import { type CalendarDate, readNamedDate, readNumericDate } from './calendar-date.ts';
import { type SpanWord, VOCABULARIES, type Vocabulary } from './vocabulary.ts';
import type { Cue, Unit } from './words.ts';

interface Length {
  count: number;
  unit: Unit;
}

export interface Span extends Length {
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

/** The number and unit that end at `at`. */
function lengthAt(terms: Term<SpanWord>[], at: number): Length | null {
  const meaning = terms[at]?.meaning;
  if (!meaning || !('unit' in meaning)) return null;
  const count = 'count' in meaning ? meaning.count : countOf(terms[at - 1]);
  return count === null ? null : { count, unit: meaning.unit };
}

function namedDay(terms: Term<SpanWord>[]): Span | null {
  const [daysAgo] = terms.flatMap(({ meaning }) => (meaning && 'daysAgo' in meaning ? [meaning.daysAgo] : []));
  if (daysAgo === undefined) return null;
  return { count: Math.abs(daysAgo), unit: 'day', tense: daysAgo < 0 ? 'future' : 'past', exact: true };
}

function readSpan(allTerms: Term<SpanWord>[], cues: Set<Cue>): Span | null {
  const terms = allTerms.filter(({ text }) => !/^[+'.,]$/.test(text));
  const at = terms.findIndex((_, index) => lengthAt(terms, index));
  const length = lengthAt(terms, at);
  const tense = cues.has('past') ? 'past' : cues.has('future') ? 'future' : null;
  // Among other words and with no tense, it is the length of something: "12 month contract".
  if (!length || (!tense && terms.length > 2)) return namedDay(terms);
  const near = cuesOf(allTerms.slice(0, allTerms.indexOf(terms[at] as Term<SpanWord>) + 3));
  const withinTheHour = /second|minute/.test(length.unit) || (length.unit === 'hour' && length.count === 1);
  const rest = lengthAt(terms, at + 2);
  const count = length.count + (length.unit === 'day' && rest?.unit === 'hour' ? rest.count / 24 : 0);
  return { count, unit: length.unit, tense, exact: !near.has('over') && (!near.has('under') || withinTheHour) };
}

function readClause(clause: string, { months, spans }: Vocabulary): DateReading | null {
  // "5m ago" is minutes on the sites that write it; a bare "5m" may be months.
  const terms = spans.read(clause.replace(/(?<=\d ?)m(?= ago)/, 'min'));
  const cues = cuesOf(terms);
  const when = readNumericDate(clause) ?? readNamedDate(clause, months) ?? readSpan(terms, cues);
  return when && { when, about: cues.has('closing') ? 'closing' : cues.has('other') ? 'other' : null };
}

const readWords = memoise((text): DateReading[] => {
  // A hidden label is often run into the visible text: "PostedToday".
  const clauses = plainForm(text.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' '))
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
  if (!text || text.length > LONGEST_TEXT) return [];
  // Feeds give a different timestamp for each job, which needs no words and would flood the memory of answers.
  const lower = text.toLowerCase();
  const when = ISO_DAY.test(lower) || /^\d{10,13}$/.test(lower) ? readNumericDate(lower) : null;
  return when ? [{ when, about: null }] : readWords(text);
}
