import type { Detail, Row } from '@jobfleet/core';
import { headOf } from '../data/sources/head.ts';
import { elementsOf } from '../data/sources/index.ts';
import type { Page } from '../page.ts';
import { fold } from '../words/vocabulary.ts';
import { type Shown, shownJob } from './shown.ts';
import { jobsInState, postingsOn } from './stated.ts';
import { isSameTitle } from './title.ts';

export interface DetailReading {
  row: Detail;
  /** From 0 to 1, that the page is about one job. */
  confidence: number;
}

const OPENS_AS_JSON = /^\s*[[{]/;
const MIN_CONFIDENCE = 0.5;
const CONFIDENCE = { posting: 0.97, unshownPosting: 0.55, state: 0.9, unshownState: 0.6 };
/** A stated description under this share of the shown one is a teaser. */
const TEASER_SHARE = 0.3;
const MAX_TEASER_LENGTH = 600;
/** A job may be stated in JSON-LD, in microdata and in state; more copies add nothing. */
const MAX_COPIES = 4;

const haveOneTitle = (postings: Row[]): boolean => new Set(postings.map(({ title }) => fold(title))).size === 1;

/** The posting that the page is about: its only one, or among several the one that has its address or its heading. */
function ownPostings(postings: Row[], page: Page, shown: Shown | undefined): Row[] {
  if (haveOneTitle(postings)) return postings;
  const title = shown && shown.confidence >= MIN_CONFIDENCE ? fold(shown.row.title ?? '') : undefined;
  const atAddress = postings.filter(({ url }) => url === page.url);
  return atAddress.length === 1 ? atAddress : postings.filter((posting) => fold(posting.title) === title);
}

/** Data wins over markup field by field, except where it only abridges what is shown. */
function merged(stated: Row[], shown: Detail): Detail {
  const row: Detail = Object.assign({}, shown, ...stated.slice(0, MAX_COPIES).toReversed());
  const writer = stated.find(({ description }) => description);
  const length = writer?.description?.length ?? 0;
  const isTeaser = length < MAX_TEASER_LENGTH && length < (shown.description?.length ?? 0) * TEASER_SHARE;
  if (isTeaser) row.description = shown.description;
  if (isTeaser || !writer?.descriptionFormat) delete row.descriptionFormat;
  return row;
}

/** How far data makes it likely that the page is about one job. Data that the page does not show counts for less. */
function statedConfidence(posting: Row | undefined, inState: Row | undefined, isShown: (row: Row) => boolean): number {
  return Math.max(
    posting ? CONFIDENCE[isShown(posting) ? 'posting' : 'unshownPosting'] : 0,
    inState ? CONFIDENCE[isShown(inState) ? 'state' : 'unshownState'] : 0,
  );
}

/**
 * What a page says of the one job that it is about, or null if it is about no single job. With `hint.title`,
 * null also when that job is another.
 */
export function readDetail(page: Page, hint: { title?: string } = {}): DetailReading | null {
  const elements = OPENS_AS_JSON.test(page.text) ? [] : elementsOf(page);
  const head = headOf(elements);
  const postings = elements.length > 0 ? postingsOn(page) : [];
  const soleTitle = haveOneTitle(postings) ? postings[0]?.title : undefined;
  const shown = elements.length > 0 ? shownJob(page, head, soleTitle, hint.title) : undefined;
  const heading = shown?.hasHeading ? shown.row.title : undefined;
  const isShown = (row: Row): boolean =>
    !shown?.row.description || [heading ?? '', ...head.titles].some((title) => isSameTitle(title, row.title));

  const own = ownPostings(postings, page, shown);
  const [posting] = own;
  const lacksFacts = !own.some((row) => row.description && row.location);
  const records = lacksFacts ? jobsInState(page, [hint.title, heading, posting?.title]) : [];
  const inState = records.find((row) => (posting ? isSameTitle(posting.title, row.title) : isShown(row)));

  const lead = posting ?? inState;
  const row = merged(inState ? [...own, inState] : own, shown?.row ?? {});
  // Data often adds the place or the employer to the title, for search engines.
  if (lead && heading && heading.length < lead.title.length && isSameTitle(heading, lead.title)) row.title = heading;
  const confidence = Math.max(shown?.confidence ?? 0, statedConfidence(posting, inState, isShown));
  const isWanted =
    row.title && (!hint.title || [row.title, heading ?? ''].some((title) => isSameTitle(title, hint.title ?? '')));
  return confidence >= MIN_CONFIDENCE && isWanted && (lead || row.description) ? { row, confidence } : null;
}
