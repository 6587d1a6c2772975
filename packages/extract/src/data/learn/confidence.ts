import { share, variety } from '../../statistics.ts';
import { ROLES } from '../../words/roles.ts';
import { JOB_SEARCHES, JOBS, OTHER_LISTS } from '../../words/topics.ts';
import { type KeyReader, type Meaning, means } from '../concepts.ts';
import type { Concept } from '../key-words.ts';
import { probabilityOf, type Signs, weigh } from '../weigh.ts';
import type { Column } from './columns.ts';
import { type Casting, depthOf } from './fields.ts';
import type { Shape } from './shapes.ts';

/** What each sign adds to the log-odds that some records are jobs. */
const WEIGHTS = {
  prior: -4,
  namedJobs: 2.5,
  underJobs: 0.8,
  jobKeys: 1.5,
  occupations: 4,
  place: 1.5,
  terms: 1.1,
  identity: 0.6,
  jobLinks: 1.5,
  jobPage: 0.8,
  namedOther: -5,
  aside: -12,
  underOther: -3.5,
  foreignKeys: -2,
  otherLinks: -2.5,
  counted: -4,
  bare: -3,
  searches: -5,
  people: -6,
  holdsJobs: -6,
  sameTitle: -1.5,
};

export interface Subject {
  shape: Shape;
  columns: Column[];
  casting: Casting;
  pageUrl: string;
}

const KINDS_OF_VALUE: Concept[] = [
  'place',
  'city',
  'region',
  'country',
  'department',
  'category',
  'company',
  'type',
  'terms',
  'language',
  'pay',
];
const TERMS = ['employmentType', 'workplace', 'department', 'salary', 'pay.min', 'applyUrl'] as const;

/** These are as often a rank in a list or an ARIA role. */
const AMBIGUOUS_KEY = /^(?:position|role)s?$/i;

const namesJobs = (name: Meaning): boolean => means(name, 'job') && !means(name, ...KINDS_OF_VALUE, 'title');

/** The names of the keys above a shape, nearest first. Keys such as `data` and `edges` name nothing. */
function namesAbove(shape: Shape, read: KeyReader): Meaning[] {
  const names: Meaning[] = [];
  for (let at: Shape | undefined = shape; at; at = at.parent) {
    const meaning = read(at.name);
    if (at.name && (meaning.unknown > 0 || [...meaning.concepts].some((each) => each !== 'filler')))
      names.push(meaning);
  }
  return names;
}

/** Staff have titles and places too; what gives them away is a name beside the title, or a portrait. */
function arePeople({ columns, casting }: Subject): boolean {
  const isPersonsName = (text: string): boolean =>
    /^\p{Lu}[\p{Ll}.]+(?: \p{Lu}[\p{L}'.-]*){0,2}$/u.test(text) && !ROLES.in(text);
  return columns.some(
    (column) =>
      column !== casting.title &&
      /^(?:(?:fields|attributes|node)\.)?(?:(?:full|first|last|employee|person|author)_?)?name$/i.test(column.path) &&
      share(column.texts, isPersonsName) > 0.6 &&
      column.texts[0] !== casting.title?.texts[0],
  );
}

/** A list called `locations` or `filters` is no list of jobs; one called `jobTitles` is none unless it says more. */
function namesOther(name: Meaning, isThin: boolean): boolean {
  const isKind = means(name, 'chrome', 'title', ...KINDS_OF_VALUE);
  return means(name, 'job') ? isKind && isThin : isKind || means(name, 'foreign');
}

function holdsJobs({ many, meaning, texts, path }: Column): boolean {
  return many && texts.length === 0 && namesJobs(meaning) && meaning.unknown === 0 && !AMBIGUOUS_KEY.test(path);
}

/** True for a link into a folder such as /blog/ or /products/. */
export function leadsElsewhere(link: string): boolean {
  const path = link.replace(/^https?:\/\/[^/]*|[?#].*/g, '').replace(/\/$/, '');
  const folders = path.slice(0, path.lastIndexOf('/') + 1);
  return OTHER_LISTS.lastIn(folders) > JOBS.lastIn(folders);
}

function signsOf(subject: Subject, read: KeyReader): Signs<typeof WEIGHTS> {
  const { shape, columns, casting, pageUrl } = subject;
  const [own = read(''), ...above] = namesAbove(shape, read).slice(0, 3);
  const titles = casting.title?.texts ?? [];
  const links = casting.url?.texts ?? [];
  const level = casting.title ? depthOf(casting.title) : 0;
  const near = columns.filter((column) => depthOf(column) <= level && !AMBIGUOUS_KEY.test(column.path));
  const count = (...concepts: Concept[]): number => near.filter(({ meaning }) => means(meaning, ...concepts)).length;
  const hasPlace = Boolean(casting.location ?? casting.city ?? casting.country);
  const terms = TERMS.filter((name) => casting[name]).length + Math.min(1, count('terms'));
  const isThin = !hasPlace && terms === 0;
  const foreign = near.filter(
    ({ meaning }) => means(meaning, 'foreign') && !means(meaning, 'job', 'company', 'ignored'),
  );
  return {
    prior: 1,
    namedJobs: namesJobs(own) ? 1 : Number(means(own, 'offer')) / 3,
    underJobs: above.some(namesJobs),
    jobKeys: Math.min(2, count('job')) / 2,
    occupations: Math.min(1, share(titles, (title) => ROLES.in(title)) * 1.4),
    place: hasPlace,
    terms: Math.min(3, terms),
    identity: Boolean(casting.externalId ?? casting.url),
    jobLinks: share(links, (link) => JOBS.in(link)) * (isThin ? 0.5 : 1),
    jobPage: JOBS.in(pageUrl),
    // Under `departments.*[]` are the jobs of each department, and not departments.
    namedOther: namesOther(own, isThin) && !(shape.keyed && shape.path.endsWith('[]') && !isThin),
    aside: means(own, 'aside') || above.slice(0, 1).some((name) => means(name, 'aside')),
    underOther: above.some((name) => means(name, 'aside', 'chrome') && !means(name, 'job')),
    foreignKeys: Math.min(2, foreign.length) * (terms >= 2 ? 0.4 : 1),
    otherLinks: share(links, leadsElsewhere),
    counted: !hasPlace && terms < 2 && count('count', 'total') > 0,
    bare: isThin && !casting.postedAt && !casting.description && !casting.company,
    searches: share(titles, (title) => JOB_SEARCHES.in(title)) > 0.5,
    people: arePeople(subject),
    holdsJobs: terms < 2 && near.some(holdsJobs),
    sameTitle: titles.length > 3 && variety(titles) < 0.3,
  };
}

/** How likely it is, from 0 to 1, that some records are jobs, and the ones that their page is about. */
export function confidenceOf(subject: Subject, read: KeyReader): number {
  return probabilityOf(weigh(WEIGHTS, signsOf(subject, read)));
}
