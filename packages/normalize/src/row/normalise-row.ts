import type { JobFields, Place, Row, Salary } from '@jobfleet/core';
import { parseDate, parseDeadline } from '../date/parse-date.ts';
import { describe } from '../markdown/description.ts';
import { parseSalary, salaryFromParts } from '../pay/parse-salary.ts';
import { salaryInDescription } from '../pay/salary-in-description.ts';
import { distinctPlaces, parsePlaces } from '../place/parse-places.ts';
import { placesFromParts } from '../place/place-from-parts.ts';
import { cleanCompany } from '../terms/company.ts';
import { employmentTypeInTitle, parseEmploymentType } from '../terms/employment-type.ts';
import { detectLanguage, parseLanguage } from '../terms/language.ts';
import { findWorkplace, parseWorkplace, workplaceInTitle } from '../terms/workplace.ts';
import { cleanText } from '../text/clean-text.ts';
import { cleanWebUrl } from '../url/clean-url.ts';

function locationOf({ location, places = [] }: Row): string | null {
  const written = places.map(({ city, region, country }) => [city, region, country].filter(Boolean).join(', '));
  return cleanText(location) ?? cleanText([...new Set(written)].filter(Boolean).join('; '));
}

/** Parts come first. The text adds the places that they leave out, since feeds often give parts for the first place only. */
function placesOf(row: Row): Place[] {
  const inText = parsePlaces(cleanText(row.location?.replaceAll('\n', '; ')) ?? '');
  const given = row.places?.flatMap(placesFromParts) ?? [];
  if (given.length === 0) return inText;
  const isGiven = ({ city, country }: Place) =>
    given.some((place) => (city ? place.city === city : place.country === country));
  const isVaguer = (place: Place) =>
    !place.city && inText.some(({ city, country }) => city && country === place.country);
  const [cities, countries] = [new Set(given.map(({ city }) => city)), new Set(given.map(({ country }) => country))];
  // A lone city in the text that the parts contradict is a namesake, or another name for the same site.
  const added = inText.filter(
    (place) => !isGiven(place) && (inText.length > 1 || (cities.has(null) && countries.has(place.country))),
  );
  return distinctPlaces([...given.filter((place) => !isVaguer(place) || added.length === 0), ...added]);
}

function salaryOf(row: Row, places: Place[], description: string | null): Salary | null {
  const text = cleanText(row.salary);
  const first = places[0]?.country ?? null;
  const country = places.every((place) => place.country === first) ? first : null;
  const stated = (row.pay && salaryFromParts(row.pay, text, country)) ?? (text ? parseSalary(text, country) : null);
  return stated ?? (description ? salaryInDescription(description, country) : null);
}

/** Derives a job's fields from what one source said. `readAt` anchors relative dates. */
export function normaliseRow(row: Row, readAt: Date): JobFields {
  const title = cleanText(row.title) ?? '';
  const location = locationOf(row);
  const url = cleanWebUrl(row.url);

  const places = placesOf(row);
  const description = describe(row, url ?? undefined);
  const language = parseLanguage(row.language ?? '') ?? (description && detectLanguage(description));
  return {
    title,
    company: cleanCompany(row.company),
    location,
    places,
    workplace:
      parseWorkplace(cleanText(row.workplace) ?? '') ?? findWorkplace(location ?? '') ?? workplaceInTitle(title),
    department: cleanText(row.department),
    employmentType: parseEmploymentType(cleanText(row.employmentType) ?? '') ?? employmentTypeInTitle(title),
    salary: salaryOf(row, places, description),
    postedAt: parseDate(cleanText(row.postedAt) ?? '', readAt, language),
    expiresAt: parseDeadline(cleanText(row.expiresAt) ?? '', readAt, language),
    language,
    url,
    applyUrl: cleanWebUrl(row.applyUrl),
    description,
  };
}
