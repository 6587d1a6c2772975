import type { Place } from '@jobfleet/core';
import { memoise } from '../text/memoise.ts';
import { contains } from './containment.ts';
import type { Coordinates } from './distance.ts';
import { type CityEntry, type Entry, lookUp, type RegionEntry } from './gazetteer.ts';
import { placeKey } from './place-words.ts';
import { fame } from './readings.ts';

const LONGEST_NAME = 100;

const entriesOf = memoise((name): Entry[] => (name.length > LONGEST_NAME ? [] : lookUp(placeKey(name)).entries));

/** The ISO 3166-1 code for a country's code or its name in any common language. */
export function findCountry(text: string): string | null {
  const entries = entriesOf(text);
  const nation = entries.find(
    ({ kind, country, naming }) => kind === 'region' && country === 'GB' && naming === 'main',
  );
  return (entries.find(({ kind }) => kind === 'country') ?? nation)?.country ?? null;
}

/** The regions of that name or code, in one country if it is known. */
export function findRegions(text: string, country: string | null): RegionEntry[] {
  return entriesOf(text).filter(
    (entry): entry is RegionEntry => entry.kind === 'region' && (!country || entry.country === country),
  );
}

/** The best-known city of that name, in one of the regions and in the country where those are given. */
export function findCityWithin(name: string, regions: RegionEntry[], country: string | null): CityEntry | null {
  const cities = entriesOf(name)
    .filter((entry) => entry.kind === 'city')
    .filter(
      (city) =>
        (!country || city.country === country) &&
        (regions.length === 0 || regions.some((region) => contains(region, city))),
    );
  return cities.sort((a, b) => fame(b) - fame(a))[0] ?? null;
}

/** The centre of a place's city, to about a kilometre; null if it has no city that is known. */
export function coordinatesOf({ city, region, country }: Place): Coordinates | null {
  const found = city ? findCityWithin(city, findRegions(region ?? '', country), country) : null;
  return found && { latitude: found.latitude, longitude: found.longitude };
}
