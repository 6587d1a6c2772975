const ASCII = /^[ -~]*$/;
const SILENT = /[\p{Default_Ignorable_Code_Point}™®©℠\u0640]/gu;
/** Only these marks are optional in writing. Those of Indic scripts, Thai and kana, and the breve of й, make letters. */
const LATIN_AND_GREEK_ACCENTS = /([a-z\u00df-\u024f\u0370-\u03ff])[\u0300-\u036f]+/g;
const STRESS_AND_VOWEL_POINTS = /\u0301|[\u0591-\u05bd]|[\u05c1\u05c2]|[\u064b-\u065f]|\u0670/g;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
  '♯': '#',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');
const APOSTROPHES = /['‘’ʼʻ`]/g;
/** The first two choices are names such as C++ and F#, whose signs are part of the word. */
const WORD = /[a-z]\+\+|[a-z]#(?!\d{3})|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** Lower case without accents; punctuation and spacing stay. */
export function foldLetters(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(SILENT, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(LATIN_AND_GREEK_ACCENTS, '$1')
    .replace(STRESS_AND_VOWEL_POINTS, '')
    .normalize('NFC')
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The words of a text in any script, without case, accents or punctuation. C, C++ and C# stay apart. */
export function foldWords(text: string): string[] {
  return foldLetters(text).replace(APOSTROPHES, '').match(WORD) ?? [];
}

/** A key on which two spellings of one text agree: its folded words with nothing between them. */
export function foldText(text: string): string {
  return foldWords(text).join('');
}
