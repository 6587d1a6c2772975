import type { Detail, PageRequest, Stop } from '@jobfleet/core';
import type { NewPage } from '@jobfleet/store/pages/add-pages';
import type { Fate } from '@jobfleet/store/postings/check-postings';
import type { Sighting } from '@jobfleet/store/postings/save-postings';
import type { PageContext } from './context.ts';
import type { Listing } from './listing.ts';

export interface Listed {
  kind: 'listed';
  listing: Listing;
  sightings: Sighting[];
  next: NewPage[];
  /** Set when the rows are good, but the list goes on out of our reach. */
  stop?: Stop;
  /** Set when this is one step of a list that lives in a tab: the page stays leased, with this context. */
  step?: PageContext;
  /** It adds no page to the run's count, as an earlier commit has counted it. */
  counted?: boolean;
}

/** The page is to be visited again, perhaps at another address or by another reader. */
export interface Again {
  kind: 'again';
  delayMs?: number;
  request?: PageRequest;
  context?: PageContext;
  /** Set when this visit failed and so spent an attempt. */
  after?: Stop;
  /** It asks for something else now, and gets its attempts back. */
  afresh?: boolean;
}

/** What one visit to a page came to. */
export type Outcome = (
  | Listed
  | Again
  | { kind: 'detailed'; detail: Detail }
  | { kind: 'checked'; fate?: Fate }
  | { kind: 'failed'; stop: Stop }
) & { browserPages?: number };
