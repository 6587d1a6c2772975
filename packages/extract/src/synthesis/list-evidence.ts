import { parsePlaces } from '@jobfleet/normalize';
import type { Element } from 'domhandler';
import { SECTIONS } from '../detail/words.ts';
import { namesOf, splitCamelCase } from '../dom/names.ts';
import { linesOf, piecesOf, textOf } from '../dom/text.ts';
import { findAll, findFirst, HEADING, lineage, parentOf } from '../dom/tree.ts';
import { segmentsOf } from '../identity/url-parts.ts';
import { headsOver } from '../markup/columns.ts';
import { linkTarget } from '../markup/replay-markup.ts';
import { share, spread } from '../statistics.ts';
import { LOOKS_LIKE } from '../words/likeness.ts';
import { DEPARTMENTS, ROLES } from '../words/roles.ts';
import {
  ACTIONS,
  APPLY,
  ASIDES,
  AUDIENCES,
  DIRECTORIES,
  JOBS,
  OTHER_LISTS,
  PROSE,
  REFERENCE_WORKS,
  SHOPPING,
} from '../words/topics.ts';
import { fold } from '../words/vocabulary.ts';
import { isJobFact } from './other-sections.ts';
import { contains, type Outline } from './outline.ts';
import type { Phrase } from './phrases.ts';
import type { TitledRow } from './row-roots.ts';
import { hasId, isSentence, namesSearch } from './title-evidence.ts';
import type { LIST } from './weights.ts';

const SAMPLE = 16;
/** The share of titles with a known word for a role: in lists of other things, and in lists of jobs. */
const [CHANCE_ROLES, USUAL_ROLES] = [0.12, 0.65];
const MOST_PIECES = 30;
const YEARS_SERVED = /\b(?:19|20)\d\d ?[-–—] ?(?:(?:\p{L}+ )?(?:19|20)\d\d|present)$/iu;
const PERSON =
  /^(?:(?:Dr|Prof)\.? )*\p{Lu}[\p{Ll}'’-]+(?: (?:\p{Lu}\.|van|von|de|der|da))*(?: \p{Lu}[\p{L}'’-]+){0,2},?$/u;

/** One row, as the questions below see it. */
interface Sighting {
  row: TitledRow;
  url?: URL;
  /** Its short texts other than the title. */
  facts: string[];
}

function sight(row: TitledRow, { page }: Outline): Sighting {
  const links = row.title.url ? [] : findAll(row.nodes, ({ name }) => name === 'a');
  const target = links.map(({ attribs }) => linkTarget(attribs.href, page.base)).find(Boolean);
  const pieces = piecesOf(row.nodes).flatMap((piece) => piece.split(/ ?[|·•] ?/));
  const facts = pieces.filter((piece) => piece.length <= 60 && !row.title.text.includes(piece)).slice(0, MOST_PIECES);
  return { row, url: row.title.url ?? (target ? new URL(target) : undefined), facts };
}

function directoryOf(url: URL): string {
  return splitCamelCase(segmentsOf(url).slice(0, -1).join(' '));
}

function leadsToJob({ url, row }: Sighting, outline: Outline): boolean {
  const isFilter = url?.pathname === URL.parse(outline.page.url)?.pathname && !url?.hash && !row.title.namesRole;
  if (!url || isFilter) return false;
  // On a job site every link has the word in its host, so there it counts only with an id.
  const host =
    url.host !== URL.parse(outline.page.url)?.host || /\d{5}/.test(url.pathname + url.search) ? url.host : '';
  return JOBS.in(splitCamelCase(`${host} ${url.pathname} ${[...url.searchParams.keys()].join(' ')}`));
}

function leadsElsewhere({ url }: Sighting): boolean {
  return url !== undefined && OTHER_LISTS.lastIn(directoryOf(url)) > JOBS.lastIn(directoryOf(url));
}

/** "Engineering (12)" and "Lisbon, 4 open roles" lead to more lists. */
function isSearch({ row: { title }, facts, url }: Sighting): boolean {
  if (/\(\d{1,4}\)$/.test(title.text) && (!title.namesRole || !facts.length) && !(url && hasId(url))) return true;
  const isCount = (fact: string): boolean =>
    /^\(?\d{1,3}\)?$/.test(fact) ? facts.length === 1 : /^\d+ /.test(fact) && JOBS.in(fact);
  return (
    (facts.length <= 2 && facts.some(isCount) && !(title.namesRole && url && hasId(url))) || namesSearch(title.text)
  );
}

function hasPlace({ facts, row }: Sighting): boolean {
  const isNamedSo = (element: Element): boolean => /\blocation\b/i.test(namesOf(element)) && textOf(element) !== '';
  return facts.some(LOOKS_LIKE.place) || (row.title.namesRole && findFirst(row.nodes, isNamedSo) !== undefined);
}

/** Editors of small sites make a heading by setting a paragraph in bold. */
function isBoldParagraph(element: Element, outline: Outline): boolean {
  const parent = parentOf(element);
  const isBold = element.name === 'strong' || element.name === 'b';
  return isBold && parent?.name === 'p' && outline.spot(parent).size === outline.spot(element).size;
}

function isChoice({ row, url }: Sighting): boolean {
  const isBox = ({ name, attribs }: Element): boolean =>
    name === 'input' && (attribs.type === 'checkbox' || attribs.type === 'radio');
  // Accordions without scripts are made of checkboxes too, and hold long texts.
  return !url && findFirst(row.nodes, isBox) !== undefined && piecesOf(row.nodes).every(({ length }) => length < 60);
}

function isGroup({ row }: Sighting, { page }: Outline): boolean {
  if (row.title.url || row.title.namesRole) return false;
  const links = findAll(row.nodes, ({ name }) => name === 'a').filter((link) =>
    linkTarget(link.attribs.href, page.base),
  );
  return links.map(textOf).some((text) => text.length < 150 && ROLES.in(text) && !text.includes(row.title.text));
}

/** "San Diego" is a place; "Ana Leon" only holds one. */
function isWholePlace(text: string): boolean {
  return parsePlaces(text).some(
    ({ city, region }) => (city ?? region ?? text).split(' ').length >= text.split(' ').length,
  );
}

function isName(text = ''): boolean {
  const isOther = [
    ROLES.in,
    DEPARTMENTS.in,
    APPLY.in,
    ACTIONS.is,
    LOOKS_LIKE.employmentType,
    LOOKS_LIKE.workplace,
    LOOKS_LIKE.company,
  ];
  return PERSON.test(text) && !isOther.some((test) => test(text)) && !isWholePlace(text);
}

/** A team page or a testimonial sets a name beside the role. */
function isPerson(sighting: Sighting, outline: Outline): boolean {
  const {
    row: { title, nodes },
    facts,
  } = sighting;
  if (leadsToJob(sighting, outline) && (title.url || facts.some(APPLY.in))) return false;
  const pieces = piecesOf(nodes);
  const at = pieces.findIndex((piece) => title.text.startsWith(piece));
  if (!title.namesRole) return isName(title.text) && ROLES.in(pieces[at + 1] ?? '');
  const isFullName = (text = ''): boolean => text.includes(' ') && isName(text);
  if (isFullName(title.text.split(/, | [-–—|] /)[0])) return true;
  if (
    isFullName(pieces[at - 1]) ||
    (!title.prominent && !title.url && isName(pieces[at - 1]) && !LOOKS_LIKE.place(pieces[at - 1] ?? ''))
  )
    return true;
  // A team page links the name, and not the role.
  return !title.url && facts.length === 1 && isFullName(pieces[at + 1]) && !LOOKS_LIKE.place(pieces[at + 1] ?? '');
}

/** The last headings before the list, nearest first, up to the first of the highest rank. */
function headingsBefore(root: Element, outline: Outline): string[] {
  const { order } = outline.spot(root);
  const headings: Element[] = [];
  for (const element of outline.elements.slice(Math.max(0, order - 400), order).reverse())
    if (
      HEADING.test(element.name) &&
      element.name < (headings.at(-1)?.name ?? 'h7') &&
      !contains(outline, element, root)
    )
      headings.push(element);
  return headings.map(textOf);
}

/** Furniture inside a row is the row's own business, and furniture round most of the page is a misnomer. */
function isInFurniture({ root }: TitledRow, outline: Outline): boolean {
  const parent = parentOf(root);
  const box = parent && outline.spot(parent).furniture;
  return box !== undefined && outline.spot(box).size < 0.6 * outline.size;
}

/** Whether the page's address, title or main heading speaks of jobs. */
export function isAboutJobs({ page, elements }: Outline): boolean {
  const names = elements.filter(({ name }) => name === 'title' || name === 'h1').slice(0, 4);
  return JOBS.in(
    `${splitCamelCase(page.url)} ${names.map((element) => linesOf(element.children).join(' ')).join(' ')}`,
  );
}

/** A job's own page has its title as the main heading, and no link to it. */
function isPageSubject({ element, text, url }: Phrase, { page, elements }: Outline): boolean {
  if (url && url.pathname !== URL.parse(page.url)?.pathname) return false;
  const head = elements.find(({ name }) => name === 'title');
  return (
    lineage(element, 3).some(({ name }) => name === 'h1') ||
    linesOf(head?.children ?? [])
      .join(' ')
      .includes(text)
  );
}

export function listEvidence(rows: TitledRow[], outline: Outline, known: ReadonlySet<string>): Partial<typeof LIST> {
  const sample = spread(rows, SAMPLE).map((row) => sight(row, outline));
  const { root, title } = rows[0] as TitledRow;
  const headings = headingsBefore(root, outline);
  const names = lineage(title.element, lineage(title.element).indexOf(root) + 3)
    .filter(({ name }) => name !== 'body')
    .map((at) => `${namesOf(at)} ${Object.keys(at.attribs).join(' ')}`)
    .join(' ');
  const having = (test: (fact: string) => boolean): number => share(sample, ({ facts }) => facts.some(test));
  const role = share(spread(rows, 60), (row) => row.title.namesRole);
  const jobLink = share(sample, (row) => leadsToJob(row, outline));
  const jobRow = Number(JOBS.in(namesOf(root) + namesOf(title.element)));
  const heads = root.name === 'tr' ? headsOver(root) : [];
  const jobHeading = Number([...headings.slice(0, 2), ...heads].some((text) => text.length < 80 && JOBS.in(text)));
  const furniture = share(sample, ({ row }) => isInFurniture(row, outline));
  const jobMarkup = Number(JOBS.in(names));
  const roles = Math.max(0, Math.min(1, (role - CHANCE_ROLES) / (USUAL_ROLES - CHANCE_ROLES)));
  const facts = {
    idInLink: Math.max(jobLink, jobRow) * share(sample, ({ url }) => url && hasId(url)),
    employmentType: having(LOOKS_LIKE.employmentType),
    place: share(sample, hasPlace),
    apply: having(APPLY.in),
    employer: having(LOOKS_LIKE.company),
  };
  return {
    role: roles,
    jobLink,
    jobMarkup,
    ...facts,
    bare: (1 - roles) * (1 - Math.max(...Object.values(facts))),
    subject: Number(rows.length === 1 && isPageSubject(title, outline)),
    jobRow,
    jobHeading,
    jobPage: Number(isAboutJobs(outline)),
    known: known.size && share(sample, ({ row }) => known.has(fold(row.title.text))),
    furniture,
    choices: share(sample, isChoice),
    groups: share(sample, (row) => isGroup(row, outline)),
    unsupported: roles * (1 - Math.max(jobLink, jobMarkup, jobHeading, ...Object.values(facts))),
    stray: rows.length <= 2 ? Math.max(furniture, (1 - roles) * (1 - facts.idInLink)) : 0,
    aside: Number(
      ASIDES.in(headings[0] ?? '') ||
        ASIDES.in(names) ||
        (!jobLink &&
          root.name === 'li' &&
          (/description/i.test(lineage(root, 7).map(namesOf).join(' ')) ||
            SECTIONS.some((words) => words.in(headings[0] ?? '') && !jobHeading))),
    ),
    // Small sites post their jobs as news, under a heading that says what they are.
    otherList:
      (jobHeading && roles === 1 && !sample.some(({ url }) => url && REFERENCE_WORKS.in(directoryOf(url))) ? 0.4 : 1) *
      Math.max(share(sample, leadsElsewhere), jobMarkup || jobLink > 0.5 ? 0 : Number(OTHER_LISTS.in(names)) / 3),
    directory: Number(DIRECTORIES.in(headings[0] ?? '')) * (1 - Math.max(...Object.values(facts))),
    history: having((fact) => YEARS_SERVED.test(fact)),
    shopping: having(SHOPPING.in),
    prose: share(sample, ({ row }) => PROSE.in(row.title.text)),
    search: share(sample, isSearch),
    category: share(
      sample,
      ({ row: { title }, facts: beside }) =>
        DEPARTMENTS.is(title.text) ||
        (AUDIENCES.is(title.text) && !beside.some(isJobFact)) ||
        (!title.namesRole && (LOOKS_LIKE.place(title.text) || LOOKS_LIKE.company(title.text))),
    ),
    people: share(sample, (row) => isPerson(row, outline)),
    sentence: share(sample, ({ row }) => isSentence(row.title.text)),
    plain: share(
      sample,
      ({ row, url }) =>
        !url && !row.title.prominent && row.root.name !== 'tr' && !isBoldParagraph(row.title.element, outline),
    ),
    pay: roles * having(LOOKS_LIKE.pay),
    price: (1 - role) * (1 - jobLink) * having(LOOKS_LIKE.pay),
    few: rows.length <= 2 ? 1 / rows.length : 0,
  };
}

/** Whether the list stands under a heading such as "Recommended jobs". */
export function isSuggested([first]: TitledRow[], outline: Outline): boolean {
  return first !== undefined && ASIDES.in(headingsBefore(first.root, outline)[0] ?? '');
}
