import { MAJOR_CITY } from '../mentions.ts';
import { placeKey } from '../place-words.ts';
import { CITY_NAMES, CLOSELY_LISTED, SCRIPTS } from './city-names.ts';
import { type Town, UNCOUNTED } from './geonames.ts';
import { assertAllTaken, type NameIndex, namingOf, parseCorrections, takeCorrection } from './name-index.ts';

const FEWEST_PEOPLE = {
  closelyListed: 1000,
  elsewhere: 5000,
  ownScript: 20_000,
  latinNames: 50_000,
  allScripts: 400_000,
};
/** Machine transliterations begin in lower case, and airport codes are all capitals. */
const LATIN_NAME = /^\p{Lu}(?=.*\p{Ll})[\p{sc=Latin} '’.-]{3,}$/u;
/** What locals leave off: "Newcastle upon Tyne", "Garching bei München", "Seongnam-si". */
const TAIL = /[ -](?:am|an der|im|in der|bei|vor der|upon|aan den|aan de) .*| \(.*|-si$|-shi$/;
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };
/** Scholarly marks of romanisation, which nobody types: "Hyderābād". */
const ROMANISED = /^(?:IN|PK|BD|NP|JP|IR|IQ|SA|EG|JO|KW|OM|QA|BH|IL|LB|GR)$/;

function isListed({ population, country, feature }: Town): boolean {
  return (
    feature === UNCOUNTED ||
    population >= (CLOSELY_LISTED.has(country) ? FEWEST_PEOPLE.closelyListed : FEWEST_PEOPLE.elsewhere)
  );
}

function isWorthKeeping(name: string, { population, country }: Town): boolean {
  if (LATIN_NAME.test(name)) return population >= FEWEST_PEOPLE.latinNames;
  const home = SCRIPTS.find(([script]) => script.test(name))?.[1];
  // A name that ends in "district" would pass for a city of its own.
  if (!home || /[区區구]$/.test(name) || !/\p{L}{2}/u.test(name)) return false;
  return population >= (home.includes(country) ? FEWEST_PEOPLE.ownScript : FEWEST_PEOPLE.allScripts);
}

function otherNamesOf(town: Town): string[] {
  const spelledOut = town.name.replace(/[äöüåø]/g, (letter) => UMLAUTS[letter] ?? letter);
  // "Berlin-Kreuzberg" must be read as Berlin.
  const kept = town.otherNames.filter((name) => isWorthKeeping(name, town) && !name.endsWith(`-${town.name}`));
  // Chinese, Japanese and Korean addresses give a name both with and without its word for "city".
  const bare = kept.map((name) => name.replace(/(?<=..)(?:市|특별시|광역시|시)$/, ''));
  return [town.name, spelledOut, town.name.replace(TAIL, ''), ...kept, ...bare];
}

export function fileCities(index: NameIndex, towns: Town[]): void {
  const corrections = parseCorrections(CITY_NAMES);
  const large = towns.filter(({ population }) => population >= MAJOR_CITY);
  const largeNames = new Set(large.map(({ country, name }) => country + name));
  for (const town of towns.filter(isListed)) {
    const { country, regionId, population, latitude, longitude } = town;
    const correction = takeCorrection(corrections, country, town.name);
    const name =
      correction?.name ?? (ROMANISED.test(country) ? town.name.normalize('NFD').replace(/\p{M}/gu, '') : town.name);
    const kind = town.feature === 'PPLX' ? 'district' : 'city';
    const numbers = [Math.round(population / 100), latitude.toFixed(2), longitude.toFixed(2)];
    const position = index.add(name, [kind, 'main', country, regionId, name, ...numbers]);
    const key = placeKey(name);
    const chosen = correction?.otherNames ?? [];
    // Delhi is not to answer to "New Delhi".
    const others = [
      ...chosen,
      ...otherNamesOf(town).filter((other) => other === town.name || !largeNames.has(country + other)),
    ];
    for (const other of others.filter((one) => placeKey(one) !== key)) {
      index.add(other, ['see', namingOf(other, chosen.includes(other) ? 'main' : 'other'), key, position]);
    }
  }
  assertAllTaken(corrections);
}
