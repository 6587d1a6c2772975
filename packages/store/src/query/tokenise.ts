import { foldWords } from '@jobfleet/normalize/text/fold';

/** ".NET" and "ASP.NET", but not "example.net". */
const DOT_NET = /\.net(?![a-z])(?<=(?:^|[^a-z\d]|asp|vb|ado)\.net)/gi;
/** Scripts that put no space between words (or, in Korean, before particles). */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/gu;
const LONGEST_WORD = 64;

/**
 * The words of a job or of a query. In an unspaced script each character is a word, so that a word of any length
 * is found as a phrase, with no dictionary.
 */
export function tokenise(text: string): string[] {
  const words = foldWords(text.replace(DOT_NET, ' dotnet '));
  const split =
    text.search(UNSPACED) < 0 ? words : words.join(' ').replace(UNSPACED, ' $& ').split(' ').filter(Boolean);
  return split.map((word) => (word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join('') : word));
}
