export const WORKPLACES = ['remote', 'hybrid', 'onsite'] as const;
export const EMPLOYMENT_TYPES = [
  'full_time',
  'part_time',
  'contract',
  'temporary',
  'internship',
  'apprenticeship',
  'volunteer',
] as const;
export const PAY_PERIODS = ['hour', 'day', 'week', 'month', 'year'] as const;

export type Workplace = (typeof WORKPLACES)[number];
export type EmploymentType = (typeof EMPLOYMENT_TYPES)[number];
export type PayPeriod = (typeof PAY_PERIODS)[number];

export interface Place {
  city: string | null;
  region: string | null;
  /** ISO 3166-1 alpha-2. */
  country: string | null;
}

export interface Salary {
  min: number | null;
  max: number | null;
  /** ISO 4217. */
  currency: string | null;
  period: PayPeriod | null;
  /** The words that it was read from. */
  text: string | null;
}

/** A row after normalising. */
export interface JobFields {
  title: string;
  company: string | null;
  /** The source's own text. */
  location: string | null;
  places: Place[];
  workplace: Workplace | null;
  department: string | null;
  employmentType: EmploymentType | null;
  salary: Salary | null;
  /** YYYY-MM-DD. */
  postedAt: string | null;
  expiresAt: string | null;
  language: string | null;
  url: string | null;
  applyUrl: string | null;
  /** Markdown. */
  description: string | null;
}

export interface JobSource {
  source: string;
  externalId: string | null;
  url: string | null;
}

/** One vacancy, as every interface shows it. */
export interface Job extends JobFields {
  id: string;
  tags: string[];
  status: 'open' | 'closed';
  firstSeenAt: string;
  lastSeenAt: string;
  closedAt: string | null;
  sources: JobSource[];
}
