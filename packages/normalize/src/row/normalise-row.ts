import type { JobFields, Row } from '@jobfleet/core';
import { parseDate, parseDeadline } from '../date/parse-date.ts';
import { describe } from '../markdown/description.ts';
import { parseSalary, salaryFromParts } from '../pay/parse-salary.ts';
import { parsePlaces } from '../place/parse-places.ts';
import { cleanCompany } from '../terms/company.ts';
import { employmentTypeInTitle, parseEmploymentType } from '../terms/employment-type.ts';
import { parseLanguage } from '../terms/language.ts';
import { findWorkplace, parseWorkplace, workplaceInTitle } from '../terms/workplace.ts';
import { cleanText } from '../text/clean-text.ts';
import { cleanWebUrl } from '../url/clean-url.ts';

function locationOf({ location, places = [] }: Row): string | null {
  const written = places.map(({ city, region, country }) => [city, region, country].filter(Boolean).join(', '));
  return cleanText(location) ?? cleanText([...new Set(written)].filter(Boolean).join('; '));
}

/** Derives a job's fields from what one source said. `readAt` anchors relative dates. */
export function normaliseRow(row: Row, readAt: Date): JobFields {
  const title = cleanText(row.title) ?? '';
  const location = locationOf(row);
  const url = cleanWebUrl(row.url);
  const language = parseLanguage(row.language ?? '');
  const places = parsePlaces(location ?? '');
  const description = describe(row, url ?? undefined);
  return {
    title,
    company: cleanCompany(row.company),
    location,
    places,
    workplace:
      parseWorkplace(cleanText(row.workplace) ?? '') ?? findWorkplace(location ?? '') ?? workplaceInTitle(title),
    department: cleanText(row.department),
    employmentType: parseEmploymentType(cleanText(row.employmentType) ?? '') ?? employmentTypeInTitle(title),
    salary: (row.pay && salaryFromParts(row.pay, cleanText(row.salary))) ?? parseSalary(row.salary ?? ''),
    postedAt: parseDate(cleanText(row.postedAt) ?? '', readAt, language),
    expiresAt: parseDeadline(cleanText(row.expiresAt) ?? '', readAt, language),
    language,
    url,
    applyUrl: cleanWebUrl(row.applyUrl),
    description,
  };
}
