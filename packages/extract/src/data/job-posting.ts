import type { Row } from '@jobfleet/core';
import { rowReader } from './row-reader.ts';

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

export function jobPostingRow(posting: unknown, base: string): Row | undefined {
  return rowReader(JOB_POSTING_FIELDS, base)({ value: posting });
}
