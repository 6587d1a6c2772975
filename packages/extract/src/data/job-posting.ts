import type { Row } from '@jobfleet/core';
import { readRows } from './row-reader.ts';

/** Where a schema.org JobPosting keeps each field, the standard's place first and then where sites also put it. */
export const JOB_POSTING_FIELDS = {
  title: ['title', 'name'],
  url: ['url', 'mainEntityOfPage.@id', 'mainEntityOfPage'],
  externalId: ['identifier.value', '{identifier}'],
  company: 'hiringOrganization',
  location: ['jobLocation', 'applicantLocationRequirements'],
  workplace: 'jobLocationType',
  department: 'employmentUnit',
  employmentType: 'employmentType',
  salary: ['baseSalary.value.value', 'baseSalary.value', 'baseSalary'],
  'pay.min': ['baseSalary.value.minValue', 'baseSalary.minValue', 'baseSalary.value.value', 'baseSalary'],
  'pay.max': ['baseSalary.value.maxValue', 'baseSalary.maxValue', 'baseSalary.value.value', 'baseSalary'],
  'pay.currency': ['baseSalary.currency', 'baseSalary.value.currency', 'salaryCurrency'],
  'pay.period': ['baseSalary.value.unitText', 'baseSalary.unitText'],
  postedAt: ['datePosted', 'datePublished'],
  expiresAt: 'validThrough',
  description: 'description',
};

/** The rows of schema.org JobPostings, given as JSON-LD nodes. */
export function jobPostingRows(postings: unknown[], base: string): Row[] {
  return readRows(
    postings.map((value) => ({ value })),
    JOB_POSTING_FIELDS,
    base,
  );
}
