import type { JobFields, Place, Row, Salary } from '@jobfleet/core';
import { parseDate, parseDeadline } from '../date/parse-date.ts';
import { descriptionOf } from '../markdown/description.ts';
import { parseSalary, salaryFromParts } from '../pay/parse-salary.ts';
import { salaryInDescription } from '../pay/salary-in-description.ts';
import { placesOfRow } from '../place/places-of-row.ts';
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

  const places = placesOfRow(row);
  const description = descriptionOf(row, url ?? undefined);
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
