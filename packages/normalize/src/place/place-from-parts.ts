import type { Place, PlaceParts } from '@jobfleet/core';
import { cleanText } from '../text/clean-text.ts';
import { memoise } from '../text/memoise.ts';
import { contains } from './containment.ts';
import { findCityWithin, findCountry, findRegions } from './find-place.ts';
import { couldBeName } from './mentions.ts';
import { parsePlaces } from './parse-places.ts';
import { placeWords } from './place-words.ts';

function nameAsWritten(text: string): string | null {
  return placeWords(text).some(couldBeName) && !/[,;/\d]/.test(text) ? text : null;
}

const readParts = memoise((joined): Place[] => {
  const [cityText = '', regionText = '', countryText = ''] = joined.split('\n');
  const country = findCountry(countryText);
  const regions = findRegions(regionText, country);
  const city = findCityWithin(cityText, regions, country);
  const isName = placeWords(cityText).some(couldBeName) || regions.length > 0;
  if (city && isName && (country || regions.length > 0)) {
    return [
      {
        city: city.name,
        region: regions.find((region) => contains(region, city))?.name ?? null,
        country: city.country,
      },
    ];
  }
  // Feeds put whole locations, countries and "Remote" in the field for the city.
  const inText = parsePlaces([cityText, regionText, country ? '' : countryText].filter(Boolean).join(', '));
  if (!country) return inText;
  const region = regions[0]?.name ?? null;
  const agreeing = inText.filter(
    (place) => place.country === country && place.city && (!region || place.region === region),
  );
  if (agreeing.length > 0) return agreeing;
  const namesLarger = findCountry(cityText) !== null || findRegions(cityText, country).length > 0;
  return [{ city: namesLarger ? null : nameAsWritten(cityText), region, country }];
});

/** A place that a source gave in parts. Its word is taken for a town that the gazetteer lacks. */
export function placesFromParts({ city, region, country }: PlaceParts): Place[] {
  return readParts([city, region, country].map((part) => cleanText(part) ?? '').join('\n'));
}
