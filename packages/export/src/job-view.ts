import type { Job, Place, Salary } from '@jobfleet/core';
import { type Column, fields, typedFields, type View } from './view.ts';

/** One cell for a list: each value once, joined as a job's several locations are. */
function joined(values: (string | null)[]): string | null {
  return [...new Set(values.filter(Boolean))].join('; ') || null;
}

function placeColumn(part: keyof Place): Column<Job> {
  return { name: part, value: (job) => joined(job.places.map((place) => place[part])) };
}

function salaryColumn(name: string, part: keyof Salary): Column<Job> {
  return { name, value: (job) => job.salary?.[part] ?? null };
}

function shortAmount(amount: number): string {
  return amount >= 10_000 ? `${Math.round(amount / 100) / 10}k` : amount.toFixed(Number.isInteger(amount) ? 0 : 2);
}

function shortRange(min: number | null, max: number | null): string | null {
  if (min === null) return max === null ? null : `≤${shortAmount(max)}`;
  if (max === null) return `${shortAmount(min)}+`;
  return min === max ? shortAmount(min) : `${shortAmount(min)}–${shortAmount(max)}`;
}

/** "70k–90k EUR/year". */
function shortSalary({ min, max, currency, period, text }: Salary): string | null {
  const range = shortRange(min, max);
  return range ? `${range}${currency ? ` ${currency}` : ''}${period ? `/${period}` : ''}` : text;
}

/** `docs/output.md` explains the flat columns. */
export const jobView: View<Job> = {
  table: [
    { name: 'id', value: (job) => job.id, whole: true },
    { name: 'title', value: (job) => (job.status === 'closed' ? `[closed] ${job.title}` : job.title) },
    ...fields<Job>('company', 'location'),
    { name: 'posted', value: (job) => job.postedAt, whole: true },
    { name: 'salary', value: (job) => job.salary && shortSalary(job.salary), whole: true },
  ],
  flat: [
    ...fields<Job>('id', 'title', 'company', 'location'),
    placeColumn('city'),
    placeColumn('region'),
    placeColumn('country'),
    ...fields<Job>('workplace', 'department', 'employmentType'),
    salaryColumn('salary', 'text'),
    { ...salaryColumn('salaryMin', 'min'), type: 'number' },
    { ...salaryColumn('salaryMax', 'max'), type: 'number' },
    salaryColumn('salaryCurrency', 'currency'),
    salaryColumn('salaryPeriod', 'period'),
    ...typedFields<Job>('date', 'postedAt', 'expiresAt'),
    ...fields<Job>('language', 'url', 'applyUrl'),
    { name: 'tags', value: (job) => joined(job.tags) },
    ...fields<Job>('status'),
    ...typedFields<Job>('instant', 'firstSeenAt', 'lastSeenAt', 'closedAt'),
    { name: 'sources', value: (job) => joined(job.sources.map(({ source }) => source)) },
    { name: 'externalIds', value: (job) => joined(job.sources.map(({ externalId }) => externalId)) },
    ...fields<Job>('description'),
  ],
  empty: 'No jobs found. Collect some with "jobfleet collect <url>", or loosen the filters.',
};
