import type { Detail, Row } from '@jobfleet/core';
import { fixedDate } from '../date/parse-date.ts';
import { parseSalary } from '../pay/parse-salary.ts';
import { parsePlaces } from '../place/parse-places.ts';
import { cleanCompany } from '../terms/company.ts';
import { findWorkplace } from '../terms/workplace.ts';

/** A list that names one place and hints at the rest: "Leeds +2", "Leeds and 2 more", "Leeds, York…". */
const CUT_SHORT = /\+ ?\d|\d (?:more|other|weitere|autres|más)|…|\.\.\./i;

function stated<T extends object>(fields: T): Partial<T> {
  const isStated = (value: unknown) => value !== undefined && value !== null && value !== '';
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isStated(value))) as Partial<T>;
}

/** How much a row tells of where the job is. */
function placeWeight({ location = '', places }: Detail): number {
  const known = places?.length ? places : parsePlaces(location);
  const weight = known.reduce((sum, place) => sum + (place.city ? 2 : 1), 0);
  return CUT_SHORT.test(location) ? weight - 0.5 : weight;
}

function betterPlaces(row: Row, detail: Detail): Detail {
  const [listed, detailed] = [placeWeight(row), placeWeight(detail)];
  // The text and its parts go together, or the parts of one would overrule the text of the other.
  if (detailed > listed) {
    const workplace = row.workplace ?? detail.workplace ?? findWorkplace(row.location ?? '') ?? undefined;
    return { location: detail.location, places: detail.places, workplace };
  }
  if (detailed < listed) return { location: row.location, places: row.places };
  return listed === 0 && detail.location && !findWorkplace(row.location ?? '') ? { location: detail.location } : {};
}

function betterValues(row: Row, detail: Detail): Detail {
  const better: Detail = betterPlaces(row, detail);
  for (const field of ['postedAt', 'expiresAt'] as const) {
    if (!fixedDate(row[field]) && fixedDate(detail[field])) better[field] = detail[field];
  }
  if (detail.salary && !parseSalary(row.salary ?? '') && parseSalary(detail.salary)) better.salary = detail.salary;
  if (!cleanCompany(row.company) && cleanCompany(detail.company)) better.company = detail.company;
  const { description, descriptionFormat } =
    (detail.description ?? '').length > (row.description ?? '').length ? detail : row;
  return { ...better, description, descriptionFormat };
}

/** The listing row keeps its identity and title; the detail page fills its gaps and replaces its vague values. */
export function mergeDetail(row: Row, detail: Detail | null): Row {
  if (!detail) return row;
  const { externalId, url, stableUrl, title } = row;
  const extra = (row.extra ?? detail.extra) && { ...detail.extra, ...row.extra };
  const merged = { ...detail, ...stated(row), ...betterValues(row, detail), externalId, url, stableUrl, extra };
  return { ...stated(merged), title };
}
