import type { Row } from '@jobfleet/core';
import { absoluteUrl, type Page } from '../../page.ts';
import { type KeyReader, keyReader, means } from '../concepts.ts';
import { JOB_POSTING_FIELDS } from '../job-posting.ts';
import { follow, parsePath } from '../path.ts';
import { readRows } from '../row-reader.ts';
import { type DataRule, dataRuleSchema, type FieldRules } from '../rule.ts';
import { baseFor, elementsOf, isXml, rootsOf } from '../sources/index.ts';
import { columnsOf } from './columns.ts';
import { fieldRules, titleColumn } from './fields.ts';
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
const LONE_ROW = 0.8;
const FEED_ITEM = /^(?:item|entry|job|position|vacancy)$/i;

function pageLinks(page: Page): string[] {
  return elementsOf(page).flatMap(({ name, attribs }) => (name === 'a' && absoluteUrl(attribs.href, page.base)) || []);
}

/** Rows that are grouped take their department or place from their group. */
function groupFields({ parent, keyed, path }: Shape, read: KeyReader): FieldRules {
  if (keyed && parent && path.endsWith('*[]')) return groupField(parent, '#', read);
  if (!parent?.isList || !path.endsWith('[]')) return {};
  const groups = parent.records.slice(0, 10);
  const name = titleColumn(columnsOf(groups, read, 1), groups.length)?.path;
  const own = columnsOf(groups, read, 1).find(({ meaning, texts }) => means(meaning, 'department') && /\p{L}/u.test(texts[0] ?? ''));
  if (own) return { department: `^.${own.path}` };
  return name ? groupField(parent, `^.${name}`, read) : {};
}

function groupField(group: Shape, path: string, read: KeyReader): FieldRules {
  const meaning = read(group.name);
  if (means(meaning, 'place', 'city', 'country')) return { location: path };
  if (means(meaning, 'company')) return { company: path };
  return means(meaning, 'department', 'category') ? { department: path } : {};
}

function fieldsOf(table: Table, page: Page, labels: Labels, find: (value: string) => string | undefined): FieldRules {
  const { columns, sample, source } = table;
  const pairs = pairWithKnown(table.casting, labels);
  const casting = { ...table.casting, ...castByKnown(columns, table.casting, pairs) };
  const fields = fieldRules(casting);
  const isBody = source.origin.from === 'json' || source.origin.from === 'xml';
  const keys = columns.filter(({ meaning, many }) => !many && means(meaning, 'id', 'slug', 'code', 'url') && !means(meaning, 'company', 'department', 'category', 'place', 'ignored'));
  const known = knownLinks(pairs);
  const isAbsolute = casting.url?.texts.every((text) => text.startsWith('http'));
  const examples = known.length > 0 || isBody || isAbsolute ? known : examplesOnPage(keys, find);
  const url = learnLink(examples, columns, sample, baseFor(source.origin, page), casting.url?.path);
  return url ? { ...fields, url } : fields;
}

function candidateOf(table: Table, fields: FieldRules, page: Page, read: KeyReader): DataCandidate[] {
  const { source, shape } = table;
  // XML has no lists, so a feed of one job must be told that it is one.
  const rows = source.origin.from === 'xml' && !shape.isList ? `${shape.path}[]` : shape.path;
  const all = { title: '', ...groupFields(shape, read), ...fields };
  const spots = follow(source.roots.map((value) => ({ value })), parsePath(rows) ?? []);
  const found = readRows(spots, all, baseFor(source.origin, page));
  const rule = { ...source.origin, rows, fields: all, ...pagingPaths(shape, found.length, read) };
  if (found.length === 0 || !dataRuleSchema.safeParse(rule).success) return [];
  return [{ rule, rows: found, confidence: table.confidence * (found.length === 1 ? LONE_ROW : 1) }];
}

function postingCandidates(page: Page): DataCandidate[] {
  return (['json-ld', 'microdata'] as const).flatMap((from) => {
    const rows = readRows(rootsOf({ from }, page).map((value) => ({ value })), JOB_POSTING_FIELDS, page.base);
    const isList = new Set(rows.map((row) => `${row.title}\n${row.url ?? row.location}`)).size > 1;
    const rule = { from, rows: '', fields: JOB_POSTING_FIELDS };
    return rows.length > 0 ? { rule, rows, confidence: isList ? POSTINGS_CONFIDENCE : LONE_POSTING_CONFIDENCE } : [];
  });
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
  const tables = surveyTables(page, { read, labels, accepts: (shape) => shape.isList || isFeedItem(shape) })
    .filter(({ confidence, isLabelled }) => isLabelled || confidence >= MIN_CONFIDENCE)
    .sort((a, b) => Number(b.isLabelled) - Number(a.isLabelled) || b.confidence - a.confidence)
    .slice(0, MAX_CANDIDATES);
  let finder: ReturnType<typeof linkFinder> | undefined;
  const find = (value: string): string | undefined => {
    finder ??= linkFinder(pageLinks(page));
    return finder(value);
  };
  const learned = tables.flatMap((table) => candidateOf(table, fieldsOf(table, page, labels, find), page, read));
  const candidates = [...postingCandidates(page), ...learned].map((candidate) => withLabels(candidate, labels));
  // Between two sure lists the longer is the page's own; the other is a selection from it.
  const rank = ({ confidence, rows }: DataCandidate): number => confidence + Math.log10(rows.length) / 20;
  return candidates.sort((a, b) => rank(b) - rank(a));
}
