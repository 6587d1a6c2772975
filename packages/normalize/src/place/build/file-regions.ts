import { phrases } from '../../text/phrase-book.ts';
import type { Naming } from '../gazetteer.ts';
import type { Town } from './geonames.ts';
import { assertAllTaken, type NameIndex, namingOf, parseCorrections, takeCorrection } from './name-index.ts';
import { COUNTRY_NAME_LOCALES, COUNTRY_NAMES, ENGLISH_COUNTIES, REGION_NAMES } from './region-names.ts';

/** Countries whose GeoNames region ids are the codes that people write. */
const IDS_ARE_CODES = new Set(['US', 'CH']);
const RANK =
  /^(?:State|Province|Region|Canton) of | (?:State|Province|Region|County|District|Governorate|Prefecture|Department)$/;

export function fileRegions(index: NameIndex, regions: { code: string; name: string }[], towns: Town[]): void {
  const corrections = parseCorrections(REGION_NAMES);
  for (const { code, name: given } of regions) {
    const [country = '', id = ''] = code.split('.');
    const correction = takeCorrection(corrections, country, given);
    const name = correction?.name ?? given;
    const file = (written: string, naming: Naming) => index.add(written, ['region', naming, country, id, name]);
    file(name, 'main');
    if (RANK.test(name)) file(name.replace(RANK, ''), 'part');
    if (IDS_ARE_CODES.has(country)) file(id, 'code');
    for (const other of correction?.otherNames ?? []) file(other, namingOf(other, 'other'));
    if (code === 'GB.ENG') for (const county of phrases(ENGLISH_COUNTIES)) file(county, 'part');
    if (country !== 'IT') continue;
    // Italian addresses give the province's code: "Monza (MB)".
    const provinces = new Set(
      towns.filter((town) => town.country === country && town.regionId === id).map((town) => town.provinceId),
    );
    for (const province of provinces) file(province, 'code');
  }
  assertAllTaken(corrections);
}

/** `codes` has the two-letter and three-letter code of each country. */
export function fileCountries(index: NameIndex, codes: [string, string][]): void {
  const languages = COUNTRY_NAME_LOCALES.map((locale) => new Intl.DisplayNames(locale, { type: 'region' }));
  for (const [country, longCode] of codes) {
    const [english = country, ...foreign] = languages.map((names) => names.of(country) ?? country);
    index.add(english, ['country', 'main', country]);
    const others = [country, longCode, ...phrases(COUNTRY_NAMES[country] ?? ''), ...foreign];
    for (const other of others.filter((name) => name !== english))
      index.add(other, ['country', namingOf(other, 'other'), country]);
  }
}
