import { findCountry, findRegions } from '../place/find-place.ts';
import { parsePlaces } from '../place/parse-places.ts';
import { memoise } from '../text/memoise.ts';
import { type Spot, spotOf, spotsFit } from './spots.ts';

/** Other two-letter phrases of a title are more often a field ("IT") than a country. */
const SHORT_NAMES = new Set(['us', 'uk']);
const LONGEST_NAME = 3;

/** The places that the whole of a phrase names. */
const spotsNamedBy = memoise((phrase): Spot[] => {
  const words = phrase.split(' ').length;
  if (words > LONGEST_NAME || (phrase.length <= 2 && !SHORT_NAMES.has(phrase))) return [];
  return parsePlaces(phrase)
    .map(spotOf)
    .filter((spot) => words === 1 || spot.includes(phrase) || findCountry(phrase));
});

function isCodeOf([, , country]: Spot, word: string): boolean {
  return word.length === 2 && (word === country.toLowerCase() || findRegions(word, country).length > 0);
}

/** What precedes the spot's city at the end of a phrase ("welder austin tx"), or null if it does not end so. */
function beforeCity(phrase: string, spot: Spot): string | null {
  const at = spot[0] ? ` ${phrase} `.lastIndexOf(` ${spot[0]} `) : -1;
  const rest = phrase.slice(at + spot[0].length + 1);
  return at >= 0 && (!rest || rest === spot[1] || isCodeOf(spot, rest)) ? phrase.slice(0, at).trimEnd() : null;
}

/**
 * A title without the places that it names ("Lead - Dubai"), or null if it names none. Where the posting has a
 * location, only a place that agrees with it counts: any other is a sales territory or the name of a team.
 */
export function withoutPlaces(phrases: string[], own: Spot[]): { phrases: string[]; spots: Spot[] } | null {
  const spots: Spot[] = [];
  function restOf(phrase: string, at: number): string {
    if (spots.some((spot) => isCodeOf(spot, phrase))) return '';
    for (const spot of own) {
      const before = beforeCity(phrase, spot);
      if (before === null) continue;
      spots.push(spot);
      return before;
    }
    const named = at > 0 ? spotsNamedBy(phrase) : [];
    if (named.length === 0 || !spotsFit(named, own)) return phrase;
    const cities = own.filter((spot) => spot[0] && spotsFit(named, [spot]));
    // "Austin - Texas" names one place.
    if (spots.length === 0 || named.some(([city]) => city)) spots.push(...(cities.length > 0 ? cities : named));
    return '';
  }
  const kept = phrases.map(restOf).filter(Boolean);
  return spots.length > 0 && kept.length > 0 ? { phrases: kept, spots } : null;
}
