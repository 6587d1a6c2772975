import type { Detail } from '@jobfleet/core';
import type { Element } from 'domhandler';
import { textOf } from '../dom/text.ts';
import { HEADING } from '../dom/tree.ts';
import { hasType } from '../data/sources/json-ld.ts';
import { jsonLdDocuments } from '../data/sources/index.ts';
import { isObject } from '../data/value.ts';
import type { Page } from '../page.ts';
import { ROLES } from '../words/roles.ts';
import { JOB_SEARCHES, JOBS, OTHER_LISTS } from '../words/topics.ts';
import type { Head } from './head.ts';
import type { ReadingArea } from './reading-area.ts';
import { SECTIONS } from './words.ts';

/** What each sign adds to the log-odds that plain markup is about one job. */
const WEIGHTS = {
  prior: -5,
  occupation: 2.2,
  section: 1.1,
  fact: 0.6,
  apply: 1.5,
  jobAddress: 1.2,
  ownAddress: 0.6,
  expected: 3,
  otherAddress: -2.5,
  otherType: -2,
  listTitle: -3,
  essayTitle: -3,
  manyJobs: -4.5,
  noText: -3,
};

export interface Evidence {
  page: Page;
  head: Head;
  area: ReadingArea;
  lines: string[];
  row: Detail & { title: string };
  canApply: boolean;
  /** True when the title is the one that the listing gave. */
  isExpected: boolean;
}

const FACTS = ['location', 'employmentType', 'salary', 'department', 'expiresAt', 'externalId', 'workplace'] as const;
const OTHER_TYPES = /^(?:Product|BlogPosting|NewsArticle|Event|Recipe|Course|ProfilePage)$/;
const ESSAY = /^(?:how|why|what|meet|top \d|\d+ (?:\w+ )?(?:tips|ways|things|reasons|questions)|a day in)\b|\b(?:interview questions|job description|salary guide)\b/i;
const MAX_SECTION_LINE = 80;
const MANY_JOBS = 4;

/** How many different jobs the page names in headings and links. */
function jobsNamed({ area }: Evidence): number {
  const isShort = (element: Element): boolean => area.bulkOf(element).prose + area.bulkOf(element).linked < 150;
  const names = area.elements.filter((element) => (HEADING.test(element.name) || element.name === 'a') && isShort(element)).map(textOf);
  return new Set(names.filter((name) => ROLES.in(name) && !JOB_SEARCHES.in(name))).size;
}

function isOtherType({ page, head }: Evidence): boolean {
  const nodes = jsonLdDocuments(page).flatMap((root) => (isObject(root) && root['@graph']) || root);
  return /product/i.test(head.type ?? '') || nodes.some((node) => isObject(node) && hasType(node, OTHER_TYPES));
}

export function likelihoodOf(evidence: Evidence): number {
  const { page, lines, row } = evidence;
  const address = URL.parse(page.url);
  const path = `${address?.pathname}${address?.search}`;
  const folders = address?.pathname.replace(/[^/]*\/?$/, '') ?? '';
  const openings = lines.map((line) => line.slice(0, MAX_SECTION_LINE)).join('\n');
  const occupation = ROLES.in(row.title);
  const sections = SECTIONS.filter((words) => words.in(openings)).length;
  const named = jobsNamed(evidence);
  const repeats = lines.filter((line) => line.length < MAX_SECTION_LINE / 2 && SECTIONS[0]?.in(line)).length;
  const signs: Record<keyof typeof WEIGHTS, number | boolean> = {
    prior: 1,
    occupation,
    section: Math.min(3, sections),
    fact: Math.min(3, FACTS.filter((name) => row[name]).length),
    apply: evidence.canApply,
    jobAddress: JOBS.in(page.url),
    ownAddress: /\d{3}/.test(path) || (path.match(/-/g)?.length ?? 0) > 1,
    expected: evidence.isExpected,
    otherAddress: OTHER_LISTS.lastIn(folders) > JOBS.lastIn(folders),
    otherType: isOtherType(evidence),
    listTitle: JOB_SEARCHES.in(row.title) || (!occupation && JOBS.in(row.title)),
    essayTitle: ESSAY.test(row.title),
    // A posting may link to other jobs, but then its own title is an occupation and it has its sections once.
    manyJobs: (named >= MANY_JOBS && !(occupation && sections >= 2)) || (named > 2 && repeats > 2 && !occupation),
    noText: !row.description,
  };
  const odds = Object.entries(WEIGHTS).reduce((sum, [sign, weight]) => sum + weight * Number(signs[sign as keyof typeof WEIGHTS]), 0);
  return 1 / (1 + Math.exp(-odds));
}
