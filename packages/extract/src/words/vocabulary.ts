import { lazy, memoise } from '@jobfleet/normalize/text/memoise';

/** Scripts that put no spaces between words, or join particles to them: their entries match anywhere. */
const UNSPACED = /[\u0600-\u06ff\u0590-\u05ff\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff]/;
const NOT_ASCII = /[^ -~]/;

/** Lower case, no accents, and one space for each run of anything but letters and digits. */
export const fold = memoise((text): string => {
  const lower = text.toLowerCase();
  const spaced = NOT_ASCII.test(lower)
    ? lower
        .normalize('NFKD')
        .replace(/[\u0300-\u036f\u00ad]/g, '')
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    : lower.replace(/[^a-z0-9]+/g, ' ');
  return spaced.trim();
});

export interface Vocabulary {
  /** True when an entry occurs in the text. */
  in(text: string): boolean;
  /** True when the whole text is one entry. */
  is(text: string): boolean;
  /** Where the last entry in the text starts, or -1. Only the order of two answers means anything. */
  lastIn(text: string): number;
}

interface Patterns {
  anywhere: RegExp;
  whole: RegExp;
}

function compile(list: string): Patterns {
  const entries = list
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => {
      const word = fold(entry);
      return { word, openStart: entry.startsWith('*'), openEnd: entry.endsWith('*'), unspaced: UNSPACED.test(word) };
    });
  const ending = (entry: (typeof entries)[number]) => entry.word + (entry.openEnd || entry.unspaced ? '' : '(?= )');
  const loose = entries.filter((entry) => entry.openStart || entry.unspaced).map(ending);
  const anchored = entries.filter((entry) => !entry.openStart && !entry.unspaced).map(ending);
  const whole = entries.map(
    ({ word, openStart, openEnd }) => `${openStart ? '\\S{0,20}' : ''}${word}${openEnd ? '\\S*' : ''}`,
  );
  return {
    anywhere: new RegExp([` (?:${anchored.join('|') || '$.'})`, ...loose].join('|'), 'g'),
    whole: new RegExp(`^(?:${whole.join('|')})$`),
  };
}

/**
 * A list of words and phrases, separated by commas or lines, matched without regard to case, accents or
 * punctuation. `stem*` may go on, and `*ending` may be the end of a compound. Compiled on first use.
 */
export function vocabulary(list: string): Vocabulary {
  const patterns = lazy(() => compile(list));
  return {
    in: (text) => ` ${fold(text)} `.search(patterns().anywhere) >= 0,
    is: (text) => patterns().whole.test(fold(text)),
    lastIn: (text) => [...` ${fold(text)} `.matchAll(patterns().anywhere)].at(-1)?.index ?? -1,
  };
}
