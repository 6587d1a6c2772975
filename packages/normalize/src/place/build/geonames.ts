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
