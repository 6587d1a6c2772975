import { foldLetters } from './fold.ts';

/** Scripts that put no space between words: each character is a token, so that phrases are found inside a run. */
export const UNSPACED = '\\u0e00-\\u0e7f\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3';
const NUMBER = "\\d{1,3}(?: \\d{3}){1,3}(?:[.,]\\d{1,2})?(?!\\d)|\\d+(?:[.,']\\d+){0,5}";
const TOKEN = new RegExp(`${NUMBER}|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\S`, 'gu');
const ZEROS_OF_OTHER_SCRIPTS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const OTHER_DIGITS = /[٠-٩۰-۹०-९০-৯๐-๙]/g;

function toAsciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS_OF_OTHER_SCRIPTS.findLast((zero) => zero <= code) ?? code));
}

/** Folded letters, with one kind each of digit, dash and apostrophe. */
export function plainForm(text: string): string {
  return foldLetters(text)
    .replace(OTHER_DIGITS, toAsciiDigit)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’ʼ`]/g, "'");
}

/** The words, numbers and signs of a text, in plain form. */
export function tokenise(text: string): string[] {
  return plainForm(text).match(TOKEN) ?? [];
}

/** A word list is written as one text, with commas between its phrases. */
export function phrases(list: string): string[] {
  return list.split(',').map((phrase) => phrase.trim());
}

/** A phrase of the book with its meaning, or one token that the book does not know. */
export interface Term<T> {
  text: string;
  meaning: T | undefined;
}

interface Branch<T> {
  meaning?: T;
  next?: Map<string, Branch<T>>;
}

/** Finds known phrases in a text, in any script and whatever their case and accents. */
export class PhraseBook<T> {
  readonly #root: Branch<T> = {};

  static of<K extends string>(lists: Record<K, string>): PhraseBook<K> {
    const book = new PhraseBook<K>();
    for (const meaning in lists) book.add(phrases(lists[meaning]), meaning);
    return book;
  }

  /** A phrase keeps the first meaning that it was given. */
  add(list: Iterable<string>, meaning: T): this {
    for (const phrase of list) {
      let branch = this.#root;
      for (const token of tokenise(phrase)) {
        branch.next ??= new Map();
        const child = branch.next.get(token) ?? {};
        branch.next.set(token, child);
        branch = child;
      }
      branch.meaning ??= meaning;
    }
    return this;
  }

  /** Splits a text into terms; the longest phrase wins. */
  read(text: string): Term<T>[] {
    const tokens = tokenise(text);
    const terms: Term<T>[] = [];
    for (let start = 0; start < tokens.length; ) {
      const { end, meaning } = this.#longestAt(tokens, start);
      terms.push({ text: end === start + 1 ? (tokens[start] ?? '') : tokens.slice(start, end).join(' '), meaning });
      start = end;
    }
    return terms;
  }

  /** The meanings found in a text, in order. */
  meanings(text: string): T[] {
    return this.read(text).flatMap(({ meaning }) => (meaning === undefined ? [] : [meaning]));
  }

  #longestAt(tokens: string[], start: number): { end: number; meaning: T | undefined } {
    let end = start + 1;
    let meaning: T | undefined;
    let branch: Branch<T> | undefined = this.#root;
    for (let at = start; branch && at < tokens.length; at++) {
      branch = branch.next?.get(tokens[at] ?? '');
      if (branch?.meaning !== undefined) [end, meaning] = [at + 1, branch.meaning];
    }
    return { end, meaning };
  }
}
