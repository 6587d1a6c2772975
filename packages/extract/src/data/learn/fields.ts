import { best, share, variety } from '../../statistics.ts';
import { LOOKS_LIKE } from '../../words/likeness.ts';
import { ROLES } from '../../words/roles.ts';
import { type Meaning, means } from '../concepts.ts';
import type { Concept } from '../key-words.ts';
import type { FieldRules } from '../rule.ts';
import type { Column } from './columns.ts';
import { HARMLESS, isLink, ROLES_OF_COLUMNS, type Role, type RoleName } from './roles.ts';

export type Casting = Partial<Record<RoleName, Column>>;

const UNKNOWN_WORD = 0.6;
const MIN_SCORE = 0.3;
const MIN_FIT = 0.6;
const PLACE_PARTS = ['city', 'region', 'country'] as const;
/** Fields whose values give them away when no key does. */
const TELLING_VALUES = {
  url: isLink,
  location: LOOKS_LIKE.place,
  employmentType: LOOKS_LIKE.employmentType,
  salary: LOOKS_LIKE.pay,
  company: LOOKS_LIKE.company,
};

export const depthOf = ({ path }: Column): number => path.split('.').length - 1;

function wordingsOf({ names, allows = [] }: Role): { needed: Concept[]; allowed: Set<Concept>; weight: number }[] {
  return Object.entries(names).map(([name, weight]) => {
    const needed = name.split(' ').filter(Boolean) as Concept[];
    return { needed, allowed: new Set([...needed, ...allows, ...HARMLESS]), weight };
  });
}

let wordings: Map<Role, ReturnType<typeof wordingsOf>> | undefined;

function nameScore({ concepts, unknown }: Meaning, role: Role): number {
  wordings ??= new Map(Object.values<Role>(ROLES_OF_COLUMNS).map((each) => [each, wordingsOf(each)]));
  let top = 0;
  for (const { needed, allowed, weight } of wordings.get(role) ?? [])
    if (weight > top && needed.every((each) => concepts.has(each)) && [...concepts].every((each) => allowed.has(each)))
      top = weight;
  return top * UNKNOWN_WORD ** unknown;
}

/** An id or link must vary about as much as the titles do: some feeds repeat a job for each of its places. */
function columnScore(column: Column, name: RoleName, size: number, titleVariety = 1): number {
  const role: Role = ROLES_OF_COLUMNS[name];
  const named = column.texts.length > 0 ? nameScore(column.meaning, role) : 0;
  if (named < MIN_SCORE || share(column.texts, role.fits) < MIN_FIT) return 0;
  const fill = column.texts.length / size;
  const isIdentity = name === 'externalId' || name === 'url';
  if (isIdentity && ((column.many && name !== 'url') || variety(column.texts) < titleVariety * 0.9 || fill < MIN_FIT))
    return 0;
  if (name === 'title')
    return column.many && column.path.includes('.') ? 0 : named * (0.5 + fill / 2) - depthOf(column) * 0.06;
  // Among columns named alike, prefer the fuller, then markup to its plain copy, and words to codes.
  const finish = name === 'description' ? share(column.texts, (text) => /<|&lt;/.test(text)) : 0;
  return named + fill / 5 + finish / 10 - (means(column.meaning, 'code') ? 0.02 : 0) - depthOf(column) / 50;
}

const isUnnamed = ({ meaning }: Column): boolean => [...meaning.concepts].every((each) => HARMLESS.includes(each));

/** The column of titles, by its name or, where the keys say nothing, by the occupations in it. */
export function titleColumn(columns: Column[], size: number): Column | undefined {
  const scoreOf = (column: Column): number => {
    const named = columnScore(column, 'title', size);
    const mayBeTitle = named > 0 || (size > 2 && !column.many && isUnnamed(column) && variety(column.texts) > 0.5);
    if (!mayBeTitle) return 0;
    const isOccupation = (text: string): boolean =>
      text.length < 120 && ROLES_OF_COLUMNS.title.fits(text) && ROLES.in(text);
    const occupations = column.texts.filter(isOccupation).length / size;
    return named > 0 ? named + occupations * 0.3 + variety(column.texts) * 0.2 : occupations * 0.8;
  };
  const top = best(columns, scoreOf);
  return top && scoreOf(top) >= MIN_SCORE ? top : undefined;
}

/** Gives each field the column that suits it best. */
export function castColumns(columns: Column[], title: Column | undefined, size: number): Casting {
  const casting: Casting = { title };
  const titleVariety = variety(title?.texts ?? []);
  const others = columns.filter((column) => column !== title);
  for (const name of Object.keys(ROLES_OF_COLUMNS) as RoleName[]) {
    const scoreOf = (column: Column): number => columnScore(column, name, size, titleVariety);
    const top = casting[name] ? undefined : best(others, scoreOf);
    if (top && scoreOf(top) > 0) casting[name] = top;
  }
  return castByValues(others, casting, size);
}

function castByValues(others: Column[], named: Casting, size: number): Casting {
  const casting = { ...named };
  const used = new Set<Column | undefined>(Object.values(casting));
  for (const [name, test] of Object.entries(TELLING_VALUES) as [RoleName, (text: string) => boolean][]) {
    if (casting[name] || (name === 'location' && casting.city)) continue;
    const isFree = (column: Column): boolean =>
      !used.has(column) &&
      (isUnnamed(column) || (name === 'employmentType' && means(column.meaning, 'type'))) &&
      (name !== 'url' || variety(column.texts) > 0.9);
    const column = others.find((each) => isFree(each) && each.texts.filter(test).length / size >= MIN_FIT);
    if (column) casting[name] = column;
    used.add(column);
  }
  return casting;
}

const holderOf = ({ path }: Column): string => path.slice(0, Math.max(0, path.search(/\.[^.]*$/)));

/** A place is best read from one text, else from the objects that hold its parts, else from parts side by side. */
function placeRules(casting: Casting): FieldRules {
  const parts = PLACE_PARTS.flatMap((name) => casting[name] ?? []);
  const [finest] = parts;
  const whole = casting.location?.path;
  if (!finest) return whole ? { location: whole } : {};
  const holder = holderOf(finest);
  const inParts = finest.many && holder ? holder : parts.map(({ path }) => `{${path}}`).join(', ');
  const isTooFine = casting.city && /address|(?:^|\.)area/i.test(whole ?? '');
  return { location: whole ? (isTooFine ? [inParts, whole] : [whole, inParts]) : inParts };
}

export function fieldRules(casting: Casting): FieldRules {
  const { location, city, region, country, ...plain } = casting;
  const hasAmount = plain['pay.min'] ?? plain['pay.max'];
  const entries = Object.entries(plain).filter(([name]) => hasAmount || !name.startsWith('pay.'));
  return { ...Object.fromEntries(entries.map(([name, { path }]) => [name, path])), ...placeRules(casting) };
}
