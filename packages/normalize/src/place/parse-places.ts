import type { Place } from '@jobfleet/core';
import { memoise } from '../text/memoise.ts';
import { contains, isPartOf } from './containment.ts';
import type { Coordinates } from './distance.ts';
import { coordinatesOf, findCountry, findRegions } from './find-place.ts';
import type { CityEntry } from './gazetteer.ts';
import { couldBeName, findMentions, MAJOR_CITY } from './mentions.ts';
import { placeWords } from './place-words.ts';
import { type Reading, readMentions } from './readings.ts';
import { CITY_STATES, TOWN_ENDINGS, WRITES_REGION_CODES } from './words.ts';

export interface City extends Coordinates {
  city: string;
  country: string;
}

const LONGEST_TEXT = 4000;
const BETWEEN_PLACES = /[;\n]| or /;
const EXCLUSION = /\b(?:excluding|excl|except|outside(?: of)?|not in|außer|hors|sauf|excepto)\b[^;)]*/gi;
/** The letters of "1012 AB" would pass for Alberta. */
const DUTCH_POSTCODE = /\b\d{4} [A-Z]{2}(?= \p{Lu}\p{Ll})/gu;
const NEIGHBOURHOOD = /(?<=\d) \([^()]{1,60} area\)/g;

function citiesOf(readings: Reading[]): CityEntry[] {
  return readings.map(({ entry }) => entry).filter((entry) => entry.kind === 'city');
}

function isMinor({ entry, isConfirmed }: Reading): boolean {
  if (isConfirmed) return false;
  if (entry.kind === 'city') return entry.population < MAJOR_CITY * (entry.naming === 'other' ? 3 : 1);
  return entry.kind === 'region' && entry.naming !== 'code' && !WRITES_REGION_CODES.has(entry.country);
}

/** Drops what only describes another place of the group, and namesakes abroad: "Whitefield, Bengaluru" is one place. */
function withoutAsides(readings: Reading[]): Reading[] {
  const cities = citiesOf(readings);
  const firmCountries = new Set(
    readings.filter((reading) => !isMinor(reading) && !isStrayCode(reading, cities)).map(({ entry }) => entry.country),
  );
  const kept = readings.filter((reading) => {
    const { entry, region } = reading;
    if (
      isStrayCode(reading, cities) ||
      (isMinor(reading) && firmCountries.size > 0 && !firmCountries.has(entry.country))
    )
      return false;
    return entry.kind !== 'city' || (region && !entry.isDistrict) || !cities.some((city) => isPartOf(entry, city));
  });
  return kept.filter(
    ({ entry }) =>
      !kept.some((other) => other.entry !== entry && other.entry.kind !== entry.kind && contains(entry, other.entry)),
  );
}

/** Beside a city that it does not contain, a code is that of a province or a site unknown to us. */
function isStrayCode({ entry, isConfirmed }: Reading, cities: CityEntry[]): boolean {
  const isPlain = entry.kind === 'country' && (entry.country === 'US' || entry.country === 'GB');
  return (
    entry.kind !== 'city' &&
    entry.naming === 'code' &&
    !isConfirmed &&
    !isPlain &&
    cities.some((city) => city.population >= MAJOR_CITY)
  );
}

function isBeyondDoubt(reading: Reading): boolean {
  const { entry, isConfirmed } = reading;
  return !isMinor(reading) && (isConfirmed || entry.naming !== 'code' || entry.country === 'US');
}

function toPlace({ entry, region }: Reading): Place {
  const city = CITY_STATES[entry.country] ?? (entry.kind === 'city' ? entry.name : null);
  return { city, region: region?.name ?? null, country: entry.country };
}

function isTownName(text: string, country: string): boolean {
  const words = placeWords(text);
  const isNamed = words.every((word, at) => couldBeName(word) || (at > 0 && TOWN_ENDINGS.has(word.key)));
  return (
    words.length > 0 && words.length <= 3 && isNamed && !findCountry(text) && findRegions(text, country).length === 0
  );
}

/** The form "Town, ST" is so regular that a town which the gazetteer lacks may be taken on trust. */
function unlistedTown(group: string, readings: Reading[]): Place | null {
  const [state, ...others] = readings.filter((reading) => reading.entry.kind !== 'city' || !isMinor(reading));
  if (state?.entry.kind !== 'region' || others.length > 0 || !WRITES_REGION_CODES.has(state.entry.country)) return null;
  const { country, name } = state.entry;
  const parts = group.split(',');
  const isState = (part: string) =>
    findRegions(part.split(/[\d(]/, 1)[0] ?? '', country).some((region) => region.name === name);
  const town = parts[parts.findIndex(isState) - 1]?.trim() ?? '';
  return isTownName(town, country) ? { city: town, region: name, country } : null;
}

export function distinctPlaces(places: Place[]): Place[] {
  const byName = new Map<string, Place>();
  const withRegion = new Set(places.filter(({ region }) => region).map(({ city, country }) => `${city}|${country}`));
  for (const place of places) {
    const isRepeat = place.city && !place.region && withRegion.has(`${place.city}|${place.country}`);
    if (!isRepeat) byName.set(`${place.city}|${place.region}|${place.country}`, place);
  }
  return [...byName.values()];
}

/** The places that a location names. A region is given only where the text gives it. */
export const parsePlaces = memoise((text): Place[] => {
  const groups = text
    .slice(0, LONGEST_TEXT)
    .replace(EXCLUSION, '')
    .replace(DUTCH_POSTCODE, '')
    .replace(NEIGHBOURHOOD, '')
    .split(BETWEEN_PLACES);
  const mentions = groups.map((group) => findMentions(placeWords(group)));
  // A first reading finds the countries that are beyond doubt, and the second leans towards them.
  const first = mentions.map((group) => readMentions(group, new Set()));
  const firm = first.flat().filter(isBeyondDoubt);
  const inView = new Set(firm.map(({ entry }) => entry.country));
  const hasNeighbours = mentions.flat().length > 1;
  const places = mentions.flatMap((group, index) => {
    const readings = hasNeighbours ? readMentions(group, inView) : (first[index] ?? []);
    const kept = withoutAsides(readings);
    return unlistedTown(groups[index] ?? '', kept) ?? kept.map(toPlace);
  });
  return distinctPlaces(places);
});

/** The city that a person means by "Munich", "NYC" or "Paris, TX". */
export function findCity(name: string): City | null {
  const [place] = parsePlaces(name);
  const coordinates = place && coordinatesOf(place);
  return coordinates && place.city && place.country
    ? { city: place.city, country: place.country, ...coordinates }
    : null;
}
