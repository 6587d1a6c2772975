import type { Place, Row } from '@jobfleet/core';
import { cleanText } from '../text/clean-text.ts';
import { findCityWithin } from './find-place.ts';
import { distinctPlaces, parsePlaces } from './parse-places.ts';
import { placesFromParts } from './place-from-parts.ts';

/** A city that the text names alone, read as being in the country that the parts give. */
function cityWithin(country: string | null, { city }: Place): Place | null {
  const found = city && country ? findCityWithin(city, [], country) : null;
  return found && { city: found.name, region: null, country };
}

/** Parts come first. The text adds what they leave out, since feeds often give only a country, or only the first place. */
export function placesOfRow({ location, places = [] }: Row): Place[] {
  const inText = parsePlaces(cleanText(location?.replaceAll('\n', '; ')) ?? '');
  const given = places.flatMap(placesFromParts);
  const [first] = given;
  if (!first) return inText;
  const [only] = inText;
  if (only && inText.length === 1) {
    if (given.length > 1 || first.city || !only.city) return distinctPlaces(given);
    const named = only.country === first.country ? only : cityWithin(first.country, only);
    return [named ? { ...named, region: named.region ?? first.region } : first];
  }
  const [cities, countries] = [new Set(given.map(({ city }) => city)), new Set(given.map(({ country }) => country))];
  const added = inText.filter(({ city, country }) => (city ? !cities.has(city) : !countries.has(country)));
  const countriesOfCities = new Set(added.map(({ country }) => country));
  return distinctPlaces([
    ...given.filter(({ city, region, country }) => city || region || !countriesOfCities.has(country)),
    ...added,
  ]);
}
