import { foldWords } from '../text/fold.ts';
import { memoise } from '../text/memoise.ts';
import { COMMON_STARTS, DESCRIPTORS, DOMAIN_ENDING, LEGAL_FORMS } from './employer-words.ts';

/** An employer's name without its spacing, so that a board's slug reads as the name does. */
export interface Employer {
  /** The whole name, less its legal form. */
  key: string;
  /** The start of `key` that every spelling has. */
  brand: string;
}

const ASIDE = /\([^()]*\)/g;
const SHORTEST_BRAND = 3;

/** "S.A." and "L.L.C." fold to single letters. */
function joinInitials(words: string[]): string[] {
  return words
    .join(' ')
    .replace(/(?<=(?:^| )[a-z]) (?=[a-z](?: |$))/g, '')
    .split(' ');
}

function brandOf(key: string): string {
  let brand = key;
  for (;;) {
    const descriptor = DESCRIPTORS.find((word) => brand.endsWith(word));
    const shorter = descriptor ? brand.slice(0, -descriptor.length) : '';
    if (shorter.length < SHORTEST_BRAND || COMMON_STARTS.has(shorter)) return brand;
    brand = shorter;
  }
}

export const readEmployer = memoise((name): Employer | null => {
  const plain = name.replace(ASIDE, ' ').replace(DOMAIN_ENDING, ' ').trim() || name;
  const words = joinInitials(foldWords(plain));
  while (words.length > 1 && LEGAL_FORMS.has(words.at(-1) ?? '')) words.pop();
  const key = words.filter((word) => words.length === 1 || (word !== 'the' && word !== 'and')).join('');
  return key ? { key, brand: brandOf(key) } : null;
});

/** One name is the other with descriptors added. */
export function employersFit(a: Employer, b: Employer): boolean {
  return a.brand === b.brand && (a.key.startsWith(b.key) || b.key.startsWith(a.key));
}
