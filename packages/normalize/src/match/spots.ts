import type { JobFields, Place } from '@jobfleet/core';
import { parsePlaces } from '../place/parse-places.ts';
import { foldWords } from '../text/fold.ts';
import { memoise } from '../text/memoise.ts';

/** A place, folded for comparing. A part that is not known is empty. */
export type Spot = [city: string, region: string, country: string];

/** `same`: the same cities, or none on either side. `shared`: a city in common. `vague`: one side says less. */
export type SpotFit = 'same' | 'shared' | 'vague';

/** A location made of these words alone names no place. */
const NO_PLACE = new Set(
  `remote remotely hybrid onsite on site home office work from anywhere any state worldwide global flexible multiple various
  several location locations other more and or in fully virtual tbd n a`.split(/\s+/),
);
/** Other two-letter phrases of a title are more often a field ("IT") than a country. */
const SHORT_NAMES = new Set(['us', 'uk']);
const LONGEST_NAME = 3;

const fold = memoise((text) => foldWords(text).join(' '));
const spotOf = ({ city, region, country }: Place): Spot => [fold(city ?? ''), fold(region ?? ''), fold(country ?? '')];

const cityOf = ([city]: Spot): string => city.replaceAll(' ', '');

/** A location that the gazetteer does not know stands as a city of its own, so that two of them still differ. */
export function readSpots({ places, location }: Pick<JobFields, 'places' | 'location'>): Spot[] {
  if (places.length > 0) return places.map(spotOf);
  const words = foldWords(location ?? '');
  const named = words.filter((word) => !NO_PLACE.has(word));
  const onlyCount = named.length < words.length && named.every((word) => /^\d+$/.test(word));
  return named.length === 0 || onlyCount ? [] : [[named.join(' '), '', '']];
}

/** The finest part that each spot names, in a fixed order. */
export function spotsKey(spots: Spot[]): string {
  const names = spots.map((spot) => cityOf(spot) || spot.join('/'));
  return [...new Set(names)].sort().join(';');
}

/** Empty unless every spot is in the one city. */
export function soleCity(spots: Spot[]): string {
  const [first = '', ...others] = spots.map(cityOf);
  return others.every((city) => city === first) ? first : '';
}

const agree = (a: string, b: string): boolean => !a || !b || a === b;

function overlap(a: Spot, b: Spot): boolean {
  return agree(cityOf(a), cityOf(b)) && agree(a[1], b[1]) && agree(a[2], b[2]);
}

/** Null when the two contradict each other. */
export function spotsFit(a: Spot[], b: Spot[]): SpotFit | null {
  if (a.length === 0 || b.length === 0) return a.length === b.length ? 'same' : 'vague';
  if (!a.some((x) => b.some((y) => overlap(x, y)))) return null;
  if (spotsKey(a) === spotsKey(b)) return 'same';
  return a.some((x) => x[0] && b.some((y) => y[0] && overlap(x, y))) ? 'shared' : 'vague';
}

/** The places that the whole of a phrase names. */
const spotsNamedBy = memoise((phrase): Spot[] => {
  const words = phrase.split(' ');
  if (words.length > LONGEST_NAME || (phrase.length <= 2 && !SHORT_NAMES.has(phrase))) return [];
  return parsePlaces(phrase)
    .map(spotOf)
    .filter(([city]) => !city || words.length === 1 || city === phrase);
});

/**
 * A title without the places that it names ("Lead - Dubai"), or null if it names none. Where the posting has a
 * location, only a place that agrees with it counts: any other is a sales territory or the name of a team.
 */
export function withoutPlaces(phrases: string[], own: Spot[]): { phrases: string[]; spots: Spot[] } | null {
  const spots: Spot[] = [];
  const kept = phrases.flatMap((phrase, at) => {
    if (spots.some(([, region, country]) => phrase === region || phrase === country)) return [];
    const padded = ` ${phrase}`;
    for (const spot of own) {
      const ending = spot[0] && [` ${spot[0]}`, ` ${spot[0]} ${spot[1]}`].find((name) => padded.endsWith(name));
      if (!ending) continue;
      spots.push(spot);
      return padded.slice(1, -ending.length) || [];
    }
    const named = at > 0 ? spotsNamedBy(phrase) : [];
    if (named.length === 0 || !spotsFit(named, own)) return phrase;
    const cities = own.filter((spot) => spot[0] && spotsFit(named, [spot]));
    spots.push(...(cities.length > 0 ? cities : named));
    return [];
  });
  return spots.length > 0 && kept.length > 0 ? { phrases: kept, spots } : null;
}
