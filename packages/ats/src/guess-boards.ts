import type { Board } from './provider.ts';
import { PROVIDERS } from './providers.ts';

const LEGAL_FORMS = new Set('ab ag bv co corp corporation gmbh inc limited llc ltd nv oy plc sa sas se'.split(' '));
const MAX_SLUG_LENGTH = 63;
const MIN_SHORT_NAME_LENGTH = 4;

function wordsOf(companyName: string): string[] {
  const plain = companyName
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}.'’]/gu, '');
  const words = plain.match(/[a-z\d]+/g) ?? [];
  return words.filter((word, at) => at === 0 || !LEGAL_FORMS.has(word));
}

/** "Acme Robotics, Inc." gives `acmerobotics`, `acme-robotics` and `acme`. */
function slugsOf(companyName: string): string[] {
  const words = wordsOf(companyName);
  const shortNames = words.slice(0, 1).filter((word) => word.length >= MIN_SHORT_NAME_LENGTH);
  const slugs = new Set([words.join(''), words.join('-'), ...shortNames]);
  return [...slugs].filter((slug) => slug && slug.length <= MAX_SLUG_LENGTH);
}

/** Boards that a company of this name might have, likeliest slug first. Trust one only if `identify` agrees. */
export function guessBoards(companyName: string): Board[] {
  return slugsOf(companyName).flatMap((slug) => PROVIDERS.flatMap((provider) => provider.guess?.(slug) ?? []));
}
