import { foldLetters } from '../text/fold.ts';
import { UNSPACED } from '../text/phrase-book.ts';

/** What stands before a word. A name may run across a `joint` (a hyphen or a bracket) but not across a `comma`. */
export type Parting = 'space' | 'joint' | 'comma';

export interface PlaceWord {
  text: string;
  key: string;
  before: Parting;
}

const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}'‘’ʼ])+`, 'gu');
const DOTTED_CAPITALS = /\b[A-Z](?:\.[A-Z]){1,3}\b\.?/g;
const SHORT_FORMS = new Map([
  ['saint', 'st'],
  ['sankt', 'st'],
  ['sainte', 'ste'],
  ['fort', 'ft'],
  ['mount', 'mt'],
]);

function partingOf(gap: string): Parting {
  if (/^[\s.]*$/.test(gap)) return 'space';
  return /^(?:[-‐‑_]| ?\()$/.test(gap) ? 'joint' : 'comma';
}

export function placeWords(written: string): PlaceWord[] {
  const line = written
    .normalize('NFKC')
    .replaceAll('&', ' and ')
    .replace(DOTTED_CAPITALS, (letters) => letters.replaceAll('.', ''));
  const words: PlaceWord[] = [];
  let end = 0;
  for (const { 0: text, index } of line.matchAll(WORD)) {
    const folded = foldLetters(text).replace(/['‘’ʼ]/g, '');
    const before = words.length === 0 ? 'comma' : partingOf(line.slice(end, index));
    if (folded) words.push({ text, key: SHORT_FORMS.get(folded) ?? folded, before });
    end = index + text.length;
  }
  return words;
}

/** What a name is filed under in the gazetteer. */
export function placeKey(name: string): string {
  return placeWords(name)
    .map(({ key }) => key)
    .join(' ');
}
