import type { Row } from '@jobfleet/core';
import { absoluteUrl, type Page } from '../../page.ts';
import { fold } from '../../words/vocabulary.ts';
import { type KeyReader, keyReader, means } from '../concepts.ts';
import { JOB_POSTING_FIELDS, jobPostingRows } from '../job-posting.ts';
import { follow, parsePath } from '../path.ts';
import { readRows } from '../row-reader.ts';
import { type DataRule, dataRuleSchema, type FieldRules } from '../rule.ts';
import { headOf } from '../sources/head.ts';
import { baseFor, elementsOf, isBody, isXml, rootsOf } from '../sources/index.ts';
import { fieldRules } from './fields.ts';
import { groupFields } from './groups.ts';
import { agreementWith, castByKnown, knownLinks, type Labels, labelsOf, pairWithKnown } from './known.ts';
import { examplesOnPage, learnLink, linkFinder } from './links.ts';
import { pagingPaths } from './paging.ts';
import type { Shape } from './shapes.ts';
import { surveyTables, type Table } from './survey.ts';

export interface DataCandidate {
  rule: DataRule;
  rows: Row[];
  /** From 0 to 1, that these rows are the page's list of jobs. */
  confidence: number;
}

const MAX_CANDIDATES = 8;
const MIN_CONFIDENCE = 0.1;
const POSTINGS_CONFIDENCE = 0.95;
/** One record is more often the subject of a detail page than a list of one. */
const LONE_POSTING_CONFIDENCE = 0.2;
/** Factors for a list of one, for rows in a page that give no link, and for a list on the page of one posting. */
const DOUBT = { loneRow: 0.8, noLinks: 0.85, besidePosting: 0.4 };
const FEED_ITEM = /^(?:item|entry|job|position|vacancy)$/i;

function pageLinks(page: Page): string[] {
  return elementsOf(page).flatMap(({ name, attribs }) => (name === 'a' && absoluteUrl(attribs.href, page.base)) || []);
}

function fieldsOf(table: Table, page: Page, labels: Labels, find: (value: string) => string | undefined): FieldRules {
  const { columns, sample, source } = table;
  const pairs = pairWithKnown(table.casting, labels);
  const casting = { ...table.casting, ...castByKnown(columns, table.casting, pairs) };
  const fields = fieldRules(casting);
  const keys = columns.filter(
    ({ meaning, many }) =>
      !many &&
      means(meaning, 'id', 'slug', 'code', 'url') &&
      !means(meaning, 'company', 'department', 'category', 'place', 'ignored'),
  );
  const known = knownLinks(pairs);
  const isAbsolute = casting.url?.texts.every((text) => text.startsWith('http'));
  const examples = known.length > 0 || isBody(source.origin) || isAbsolute ? known : examplesOnPage(keys, find);
  const url = learnLink(examples, columns, sample, baseFor(source.origin, page), casting.url?.path);
  return url ? { ...fields, url } : fields;
}

function candidateOf(table: Table, fields: FieldRules, page: Page, read: KeyReader): DataCandidate[] {
  const { source, shape } = table;
  // XML has no lists, so a feed of one job must be told that it is one.
  const rows = source.origin.from === 'xml' && !shape.isList ? `${shape.path}[]` : shape.path;
  const all = { title: '', ...groupFields(shape, read), ...fields };
  const spots = follow(
    source.roots.map((value) => ({ value })),
    parsePath(rows) ?? [],
  );
  const found = readRows(spots, all, baseFor(source.origin, page));
  const rule = { ...source.origin, rows, fields: all, ...pagingPaths(shape, found.length, read) };
  if (found.length === 0 || !dataRuleSchema.safeParse(rule).success) return [];
  const lacksLinks = !fields.url && !isBody(source.origin);
  const doubt = (found.length === 1 ? DOUBT.loneRow : 1) * (lacksLinks ? DOUBT.noLinks : 1);
  return [{ rule, rows: found, confidence: table.confidence * doubt }];
}

function postingCandidates(page: Page): DataCandidate[] {
  return (['json-ld', 'microdata'] as const).flatMap((from) => {
    const rows = jobPostingRows(rootsOf({ from }, page), page.base);
    const isList = new Set(rows.map((row) => `${row.title}\n${row.url ?? row.location}`)).size > 1;
    const rule = { from, rows: '', fields: JOB_POSTING_FIELDS };
    return rows.length > 0 ? { rule, rows, confidence: isList ? POSTINGS_CONFIDENCE : LONE_POSTING_CONFIDENCE } : [];
  });
}

/** A page whose own title is that of its only posting is about that job, and lists others beside it. */
function besidePostings(candidate: DataCandidate, postings: DataCandidate[], page: Page): DataCandidate {
  const lone = postings.find(({ confidence }) => confidence === LONE_POSTING_CONFIDENCE)?.rows[0];
  const isSubject = lone && headOf(elementsOf(page)).titles.some((title) => fold(title).includes(fold(lone.title)));
  return isSubject ? { ...candidate, confidence: candidate.confidence * DOUBT.besidePosting } : candidate;
}

/** Known rows outweigh every other sign; a list that has none of them may still be right, if all have closed. */
function withLabels(candidate: DataCandidate, labels: Labels): DataCandidate {
  if (labels.size === 0) return candidate;
  const agreement = agreementWith(candidate.rows, labels);
  const { confidence } = candidate;
  return { ...candidate, confidence: Math.max(confidence * (0.5 + agreement / 2), agreement * (0.8 + confidence / 5)) };
}

/** The lists in a page's data that may be its jobs, likeliest first. `known` rows serve as labels. */
export function findDataCandidates(page: Page, hints: { known?: Row[] } = {}): DataCandidate[] {
  const read = keyReader();
  const labels = labelsOf(hints.known ?? []);
  const isFeedItem = ({ name }: Shape): boolean => FEED_ITEM.test(name) && isXml(page);
  const tables = surveyTables({ page, read, labels, accepts: (shape) => shape.isList || isFeedItem(shape) })
    .filter(({ confidence, isLabelled }) => isLabelled || confidence >= MIN_CONFIDENCE)
    .sort((a, b) => Number(b.isLabelled) - Number(a.isLabelled) || b.confidence - a.confidence)
    .slice(0, MAX_CANDIDATES);
  let finder: ReturnType<typeof linkFinder> | undefined;
  const find = (value: string): string | undefined => {
    finder ??= linkFinder(pageLinks(page));
    return finder(value);
  };
  const learned = tables.flatMap((table) => candidateOf(table, fieldsOf(table, page, labels, find), page, read));
  const postings = postingCandidates(page);
  const others = learned
    .filter(({ rule }) => postings.length === 0 || rule.name !== 'application/ld+json')
    .map((candidate) => besidePostings(candidate, postings, page));
  const candidates = [...postings, ...others].map((candidate) => withLabels(candidate, labels));
  // Between two sure lists the longer is the page's own; the other is a selection from it.
  const rank = ({ confidence, rows }: DataCandidate): number => confidence + Math.log10(rows.length) / 20;
  return candidates.sort((a, b) => rank(b) - rank(a));
}
