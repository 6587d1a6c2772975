import { WORKPLACE_WORDS } from '../terms/workplace.ts';
import { lazy } from '../text/memoise.ts';
import { phrases } from '../text/phrase-book.ts';
import { type Entry, lookUp } from './gazetteer.ts';
import { type PlaceWord, placeKey } from './place-words.ts';
import { NOT_A_CITY_BEFORE, PLAIN_CODES, STREET_BEGINNINGS, VAGUE_WORDS } from './words.ts';

/** A run of words that may name a place. */
export interface Mention {
  key: string;
  entries: Entry[];
  /** It is also an ordinary word, such as "Mobile" or "OR". */
  isVague: boolean;
  /** Unknown words touch it, so it may be a piece of some other name. */
  isLoose: boolean;
}

interface Run {
  key: string;
  entries: Entry[];
  start: number;
  end: number;
}

export const MAJOR_CITY = 100_000;
const LONGEST_VAGUE_PHRASE = 8;

const keysOf = (list: string) => new Set(phrases(list).map(placeKey));
const vague = lazy(() =>
  keysOf([VAGUE_WORDS, WORKPLACE_WORDS.remote, WORKPLACE_WORDS.hybrid, WORKPLACE_WORDS.onsite].join()),
);
const vagueBeginnings = lazy(() => {
  const beginnings = (words: string[]) =>
    words.slice(1, LONGEST_VAGUE_PHRASE).map((_, last) => words.slice(0, last + 1).join(' '));
  return new Set([...vague()].flatMap((key) => beginnings(key.split(' '))));
});
const streetEndings = lazy(() => keysOf(NOT_A_CITY_BEFORE));
const streetBeginnings = lazy(() => keysOf(STREET_BEGINNINGS));

/** Whether a word could be part of the name of a town that the gazetteer lacks. */
export function couldBeName({ key, text }: PlaceWord): boolean {
  return /^\p{Lu}\D+$/u.test(text) && !vague().has(key) && !streetEndings().has(key);
}

/** The longest known name or vague phrase that begins at `start`; else the word there, alone. */
function runAt(words: PlaceWord[], start: number): Run {
  let key = words[start]?.key ?? '';
  let run: Run = { key, entries: [], start, end: start + 1 };
  for (let end = start + 1; ; end++) {
    const { entries, continues } = lookUp(key);
    if (entries.length > 0 || vague().has(key)) run = { key, entries, start, end };
    const next = words[end];
    if (!next || next.before === 'comma' || !(continues || vagueBeginnings().has(key))) return run;
    key += ` ${next.key}`;
  }
}

/** "in" and "me" are codes only in capitals or between commas. */
function withoutFalseCodes(run: Run, words: PlaceWord[]): Run {
  const word = words[run.start];
  const standsApart = word?.before !== 'space' && words[run.end]?.before !== 'space';
  if (standsApart || word?.text === word?.text.toUpperCase() || PLAIN_CODES.has(run.key)) return run;
  return { ...run, entries: run.entries.filter(({ naming }) => naming !== 'code') };
}

function isStranger(run: Run | undefined): boolean {
  if (!run || vague().has(run.key) || /\d/.test(run.key)) return false;
  return !run.entries.some((entry) => entry.kind !== 'city' || entry.population >= MAJOR_CITY);
}

function isStreet(before: Run[], after: Run | undefined): boolean {
  return streetEndings().has(after?.key ?? '') || before.some(({ key }) => streetBeginnings().has(key));
}

export function findMentions(words: PlaceWord[]): Mention[] {
  const runs: Run[] = [];
  for (let at = 0; at < words.length; at = runs.at(-1)?.end ?? words.length)
    runs.push(withoutFalseCodes(runAt(words, at), words));
  const touchesLast = (index: number) => words[runs[index]?.start ?? -1]?.before === 'space';
  return runs.flatMap(({ key, entries }, index) => {
    const before = touchesLast(index) ? runs.slice(Math.max(0, index - (touchesLast(index - 1) ? 2 : 1)), index) : [];
    const after = touchesLast(index + 1) ? runs[index + 1] : undefined;
    if (entries.length === 0 || (isStreet(before, after) && !PLAIN_CODES.has(key))) return [];
    return [{ key, entries, isVague: vague().has(key), isLoose: isStranger(before.at(-1)) || isStranger(after) }];
  });
}
