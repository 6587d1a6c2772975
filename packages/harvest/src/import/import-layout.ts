import { UsageError } from '@jobfleet/core';
import { columns } from '../files/columns.ts';
import type { Layout } from '../files/read-records.ts';

/** Our own name comes first, then JobSpy's and other usual ones. */
const HEADINGS = {
  title: 'title, job title, position, role, job name, job, stellentitel, titel, poste, titre, puesto, título',
  company: 'company, company name, employer, employer name, organization, organisation, firma, entreprise, empresa',
  location: 'location, job location, locations, ort, standort, lieu, ubicación',
  city: 'city',
  region: 'region, state',
  country: 'country',
  places: 'places',
  workplace: 'workplace, workplace type, work from home type',
  isRemote: 'is remote, remote',
  department: 'department, team, job function',
  employmentType: 'employment type, job type',
  salary: 'salary, pay, compensation, salary range, gehalt, salaire, salario',
  salaryMin: 'salary min, min amount, min salary',
  salaryMax: 'salary max, max amount, max salary',
  salaryCurrency: 'salary currency, currency',
  salaryPeriod: 'salary period, interval',
  postedAt: 'posted at, date posted, posted, posted on, posted date, published at, published, date',
  expiresAt: 'expires at, valid through, closing date, deadline',
  language: 'language',
  url: 'url, job url, link, job link',
  applyUrl: 'apply url, job url direct, apply link, application url',
  externalId: 'external id, job id, requisition id',
  id: 'id',
  description: 'description, job description',
  source: 'source',
  seenAt: 'seen at, last seen at, scraped at',
  /** JobSpy's name for the source, which marks its files. */
  site: 'site',
  /** These three are in our own exports. */
  sources: 'sources',
  externalIds: 'external ids',
  closedAt: 'closed at',
};

export type ImportField = keyof typeof HEADINGS;

export const IMPORT_LAYOUT: Layout<ImportField> = {
  columns: columns(HEADINGS),
  required: 'title',
  headless() {
    throw new UsageError('it has no header with a "title" column. Add one, such as: title,company,location,url');
  },
};
