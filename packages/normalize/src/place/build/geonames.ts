import { foldText } from '../../text/fold.ts';

export interface Town {
  name: string;
  otherNames: string[];
  latitude: number;
  longitude: number;
  /** GeoNames' feature code. */
  feature: string;
  country: string;
  regionId: string;
  provinceId: string;
  population: number;
}

/** Historical, abandoned and destroyed places. */
const GONE = /^PPL(?:H|Q|W|CH)$/;

/** The towns of a GeoNames dump, largest first. */
export function parseGeoNames(dump: string): Town[] {
  const towns = dump
    .trim()
    .split('\n')
    .map((line) => {
      const [
        ,
        name = '',
        ,
        others = '',
        latitude,
        longitude,
        ,
        feature = '',
        country = '',
        ,
        regionId = '',
        provinceId = '',
        ,
        ,
        people,
      ] = line.split('\t');
      const numbers = { latitude: Number(latitude), longitude: Number(longitude), population: Number(people) };
      return { name, otherNames: others.split(','), feature, country, regionId, provinceId, ...numbers };
    });
  return towns.filter(({ feature }) => !GONE.test(feature)).sort((a, b) => b.population - a.population);
}

/** A town of a later export, which has neither populations nor other names. */
interface LaterTown {
  name: string;
  lat: string;
  lng: string;
  country: string;
  admin1: string;
}

/** The feature code given to such towns. They are known to have a thousand people, and no more than that is assumed. */
export const UNCOUNTED = 'uncounted';

/** The towns that GeoNames has gained since the dump. */
export function townsAddedSince(towns: Town[], later: LaterTown[]): Town[] {
  const known = new Set(
    towns.flatMap(({ name, otherNames, country }) => [name, ...otherNames].map((one) => country + foldText(one))),
  );
  return later
    .filter(({ name, country }) => !known.has(country + foldText(name)))
    .map(({ name, lat, lng, country, admin1 }) => {
      const numbers = { latitude: Number(lat), longitude: Number(lng), population: 1000 };
      return { name, otherNames: [], feature: UNCOUNTED, country, regionId: admin1, provinceId: '', ...numbers };
    });
}
