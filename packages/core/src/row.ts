/** A place as a source gave it in parts. Any spelling: the country may be a code or a name. */
export interface PlaceParts {
  city?: string;
  region?: string;
  country?: string;
}

/** Pay as a source gave it in numbers: whole currency units, and the period in the source's own word. */
export interface PayParts {
  min?: number;
  max?: number;
  currency?: string;
  period?: string;
}

/**
 * What one page said about one record, in the source's own words. Readers trim and decode, and
 * interpret nothing: that is done once, in `@jobfleet/normalize`. Unknown fields are absent.
 */
export interface Row {
  title: string;
  /** The source's own id. */
  externalId?: string;
  /** Absolute, http or https. */
  url?: string;
  /** The part of `url` that stays the same between visits, where the reader has learned that the rest does not. */
  stableUrl?: string;
  applyUrl?: string;
  company?: string;
  /** Several places are joined with "; ". */
  location?: string;
  places?: PlaceParts[];
  workplace?: string;
  department?: string;
  employmentType?: string;
  salary?: string;
  pay?: PayParts;
  /** An ISO date or time, or the page's own phrase ("3 days ago"). */
  postedAt?: string;
  expiresAt?: string;
  language?: string;
  description?: string;
  /** How `description` is written; HTML unless it says otherwise. */
  descriptionFormat?: 'html' | 'markdown' | 'text';
  /** Fields that a job does not have, and what a reader needs to ask for the row's detail page. */
  extra?: Record<string, string | string[]>;
}

/** What a posting's own page adds to its row. */
export type Detail = Partial<Row>;
