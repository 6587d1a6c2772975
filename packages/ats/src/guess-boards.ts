import { COMMON_STARTS, LEGAL_FORMS } from '@jobfleet/normalize/match/employer-words';
import { foldWords } from '@jobfleet/normalize/text/fold';
import type { Board } from './provider.ts';
import { PROVIDERS } from './providers.ts';

const MAX_SLUG_LENGTH = 63;
const MIN_SHORT_NAME_LENGTH = 4;

function wordsOf(companyName: string): string[] {
  // Without its dots, "S.A." is one word. Slugs hold only Latin letters and digits.
  const words = foldWords(companyName.replaceAll('.', '')).flatMap((word) => word.match(/[a-z\d]+/g) ?? []);
  while (words.length > 1 && LEGAL_FORMS.has(words.at(-1) ?? '')) words.pop();
  return words;
}

/** "Acme Robotics, Inc." gives `acmerobotics`, `acme-robotics` and `acme`. */
function slugsOf(companyName: string): string[] {
  const words = wordsOf(companyName);
  const shortNames = words
    .slice(0, 1)
    .filter((word) => word.length >= MIN_SHORT_NAME_LENGTH && !COMMON_STARTS.has(word));
  const slugs = new Set([words.join(''), words.join('-'), ...shortNames]);
  return [...slugs].filter((slug) => slug && slug.length <= MAX_SLUG_LENGTH);
}

/** Boards that a company of this name might have, likeliest slug first. Trust one only if `identify` agrees. */
export function guessBoards(companyName: string): Board[] {
  return slugsOf(companyName).flatMap((slug) => PROVIDERS.flatMap((provider) => provider.guess?.(slug) ?? []));
}
