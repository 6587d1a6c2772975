import type { Row } from '@jobfleet/core';
import { keyReader } from '../data/concepts.ts';
import { jobPostingRows } from '../data/index.ts';
import { fieldRules } from '../data/learn/fields.ts';
import { labelsOf } from '../data/learn/known.ts';
import { surveyTables } from '../data/learn/survey.ts';
import { rowReader } from '../data/row-reader.ts';
import { rootsOf } from '../data/sources/index.ts';
import type { Page } from '../page.ts';

const MIN_CONFIDENCE = 0.6;

/** The JobPostings of a page: those in JSON-LD, then those in microdata. */
export function postingsOn(page: Page): Row[] {
  return (['json-ld', 'microdata'] as const).flatMap((from) => jobPostingRows(rootsOf({ from }, page), page.base));
}

/** The single jobs with a description that the page's state holds, likeliest first. */
export function jobsInState(page: Page, titles: (string | undefined)[]): Row[] {
  const labels = labelsOf(titles.flatMap((title) => (title ? { title } : [])));
  return surveyTables({ page, read: keyReader(), labels, accepts: ({ records }) => records.length === 1 })
    .filter(
      ({ casting, confidence, isLabelled }) =>
        casting.description && confidence >= MIN_CONFIDENCE / (isLabelled ? 2 : 1),
    )
    .sort((a, b) => b.confidence - a.confidence)
    .flatMap(({ casting, sample }) => rowReader(fieldRules(casting), page.base)({ value: sample[0] }) ?? []);
}
