import type { Detail, Row } from '@jobfleet/core';
import { elementsOf } from '../data/sources/index.ts';
import type { Page } from '../page.ts';
import { fold } from '../words/vocabulary.ts';
import { headOf } from '../data/sources/head.ts';
import { type Shown, shownJob } from './shown.ts';
import { jobsInState, postingsOn } from './stated.ts';
import { isSameTitle } from './title.ts';

export interface DetailReading {
  row: Detail;
  /** From 0 to 1, that the page is about one job. */
  confidence: number;
}

const MIN_CONFIDENCE = 0.5;
const CONFIDENCE = { posting: 0.97, unshownPosting: 0.7, state: 0.9, unshownState: 0.6 };
/** A stated description under this share of the shown one is a teaser. */
const TEASER_SHARE = 0.3;
const MAX_TEASER_LENGTH = 600;

/** The posting that the page is about: its only one, or among several the one that has its address or its heading. */
function ownPosting(postings: Row[], page: Page, shown: Shown | undefined): Row[] {
  if (new Set(postings.map(({ title }) => fold(title))).size <= 1) return postings;
  const title = shown && shown.confidence >= MIN_CONFIDENCE ? fold(shown.row.title ?? '') : undefined;
  const atAddress = postings.filter(({ url }) => url === page.url);
  return atAddress.length === 1 ? atAddress : postings.filter((posting) => fold(posting.title) === title);
}

/** Data wins over markup field by field, except where it only abridges what is shown. */
function merged(stated: Row[], shown: Detail): Detail {
  const row: Detail = Object.assign({}, shown, ...stated.toReversed());
  const writer = stated.find(({ description }) => description);
  const length = writer?.description?.length ?? 0;
  const isTeaser = length < MAX_TEASER_LENGTH && length < (shown.description?.length ?? 0) * TEASER_SHARE;
  if (isTeaser) row.description = shown.description;
  if (isTeaser || !writer?.descriptionFormat) delete row.descriptionFormat;
  return row;
}

/**
 * What a page says of the one job that it is about, or null if it is about no single job. With `hint.title`,
 * null also when that job is another.
 */
export function readDetail(page: Page, hint: { title?: string } = {}): DetailReading | null {
  const elements = /^\s*[[{]/.test(page.text) ? [] : elementsOf(page);
  const head = headOf(elements);
  const postings = elements.length > 0 ? postingsOn(page) : [];
  const soleTitle = new Set(postings.map(({ title }) => title)).size === 1 ? postings.slice(0, 1).map(({ title }) => title) : [];
  const shown = elements.length > 0 ? shownJob(page, elements, head, soleTitle, hint.title) : undefined;
  const heading = shown?.hasHeading ? shown.row.title : undefined;
  const isShown = ({ title }: Row): boolean => [heading ?? [], head.titles].flat().some((each) => isSameTitle(each, title));
  const own = ownPosting(postings, page, shown);
  const isComplete = own.some((row) => row.description && row.location);
  const titles = [hint.title, heading, own[0]?.title].filter((title) => title !== undefined);
  const isBlank = !shown?.row.description;
  const inState = isComplete ? undefined : jobsInState(page, titles).find((row) => (own[0] ? isSameTitle(own[0].title, row.title) : isShown(row) || isBlank));
  const stated = [...own, ...(inState ? [inState] : [])];
  const [lead] = stated;
  const confidence = Math.max(
    shown?.confidence ?? 0,
    own[0] ? CONFIDENCE[isShown(own[0]) || isBlank ? 'posting' : 'unshownPosting'] : 0,
    inState ? CONFIDENCE[isShown(inState) ? 'state' : 'unshownState'] : 0,
  );
  const row = merged(stated, shown?.row ?? {});
  if (lead && heading && isSameTitle(heading, lead.title) && heading.length < lead.title.length) row.title = heading;
  const names = [row.title, lead && isShown(lead) ? heading : undefined];
  const isWanted = names.some((name) => name && (!hint.title || isSameTitle(name, hint.title)));
  return confidence >= MIN_CONFIDENCE && isWanted && (lead || row.description) ? { row, confidence } : null;
}
