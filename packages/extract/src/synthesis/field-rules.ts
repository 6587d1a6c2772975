import type { Row } from '@jobfleet/core';
import type { Element } from 'domhandler';
import { findAll } from '../dom/tree.ts';
import { compileField } from '../markup/read-field.ts';
import type { FieldRule } from '../markup/rule.ts';
import { best, commonest, mean, share, spread, variety } from '../statistics.ts';
import { FIELD_NAMES, type FieldName, PLACE_PIN } from '../words/fields.ts';
import { isPlaceholder, type Likeness, LOOKS_LIKE } from '../words/likeness.ts';
import { DEPARTMENTS, ROLES } from '../words/roles.ts';
import { ACTIONS, BADGES } from '../words/topics.ts';
import { fold } from '../words/vocabulary.ts';
import { fieldNamed, type Hint, hintReader } from './field-hints.ts';
import type { Outline } from './outline.ts';
import type { TitledRow } from './row-roots.ts';
import { type Slot, slotsOf } from './slots.ts';

const SAMPLE = 16;

/** In the order in which fields choose. Those `byValue` need values that read as their kind, whatever they are called. */
const FIELDS: Record<FieldName, { like?: Likeness; byValue?: boolean; byName?: boolean }> = {
  expiresAt: { like: 'date', byValue: true, byName: true },
  postedAt: { like: 'date', byValue: true },
  salary: { like: 'pay' },
  employmentType: { like: 'employmentType' },
  location: { like: 'place' },
  workplace: { like: 'workplace', byValue: true },
  company: { like: 'company' },
  department: {},
};
const UNMISTAKABLE = ['date', 'pay', 'employmentType'] as const;

/** What a slot gives on the sample: one value a row, empty where it has none. */
interface Column extends Slot {
  values: string[];
  filled: string[];
  hint?: Hint | null;
}

function isValue(text: string, row: TitledRow): boolean {
  const repeatsTitle = text.includes(row.title.text) && row.title.text.length > 3;
  return text.length <= 200 && !repeatsTitle && !isPlaceholder(text) && !ACTIONS.is(text) && !BADGES.is(text);
}

function columnsOf(slots: Slot[], sample: readonly TitledRow[], outline: Outline): Column[] {
  const hintAt = hintReader(outline, sample[0]);
  return slots.flatMap((slot) => {
    const { find, read } = compileField(slot.rule);
    const values = sample.map(read);
    const filled = values.filter(Boolean);
    if (!filled.length || share(sample, (row, index) => values[index] && !isValue(values[index], row)) > 0.15)
      return [];
    if (
      slot.rule.transforms &&
      share(sample, ({ title }, index) => values[index] && title.text.includes(values[index])) * sample.length >
        filled.length / 2
    )
      return [];
    if (filled.every((value) => Object.values(FIELD_NAMES).some((names) => names.is(value)) && value === filled[0]))
      return [];
    // A label is printed in row after row; words that are in one row alone are its content.
    if (slot.rule.label && filled.length < Math.min(2, sample.length)) return [];
    const name = slot.rule.label ?? slot.rule.column;
    const inline = commonest(filled.map((value) => /^([^:\d]{2,25}): /.exec(value)?.[1]));
    const hints = name
      ? [fieldNamed(name)]
      : spread(
          sample.filter((_, index) => values[index]),
          4,
        ).map((row) => hintAt(find(row)[0] as Element, row));
    const usual = commonest(hints);
    // A value that still carries its label is better read by that label.
    const hint =
      inline && fieldNamed(inline) ? 'other' : share(hints, (one) => one === usual) >= 0.75 ? usual : undefined;
    return [{ ...slot, values, filled, hint }];
  });
}

function matchesLogo(value: string, row: TitledRow): boolean {
  const logos = findAll(row.nodes, ({ name }) => name === 'img').map(({ attribs }) => fold(attribs.alt ?? ''));
  return value.length > 2 && logos.some((alt) => alt.includes(fold(value)) && !alt.includes(fold(row.title.text)));
}

function likeness(field: FieldName, { values, filled, rule }: Column, sample: readonly TitledRow[]): number {
  const { like } = FIELDS[field];
  if (!like)
    return Math.min(
      1,
      share(filled, (value) => value.length < 40 && DEPARTMENTS.in(value) && !ROLES.in(value)) *
        (filled.length > 2 ? 1.2 : 0.5) +
        (rule.heading ? 0.5 : 0),
    );
  const alike = share(filled, LOOKS_LIKE[like]);
  if (field !== 'company') return alike;
  const logos = share(sample, (row, index) => matchesLogo(values[index] ?? '', row));
  return variety(filled) > 0.3 || logos ? Math.min(1, Math.max(alike * 2, logos * 1.5)) : 0;
}

/** Small places are in no gazetteer, so a few known ones vouch for a column of names that are nothing else. */
function mayBeVillages(values: string[]): boolean {
  const isOther = (value: string): boolean =>
    value.split(' ').length > 3 || ROLES.in(value) || DEPARTMENTS.in(value) || LOOKS_LIKE.company(value);
  return !values.some(isOther) && values.some((value) => !value.includes(' ') && LOOKS_LIKE.place(value));
}

function fit(field: FieldName, column: Column, sample: readonly TitledRow[], known: (Row | undefined)[]): number {
  const { like, byValue, byName } = FIELDS[field];
  const { hint, filled, values, rule, cost } = column;
  if (rule.like && rule.like !== like) return 0;
  const labelled = known.flatMap((row, index) =>
    row?.[field] ? [fold(row[field]) === fold(values[index] ?? '')] : [],
  );
  const agrees = share(labelled, Boolean);
  const named = hint === field;
  const alike = likeness(field, column, sample);
  const mistaken = Math.max(...UNMISTAKABLE.map((kind) => (kind === like ? 0 : share(filled, LOOKS_LIKE[kind]))));
  const misnamed =
    hint && !named && (hint === 'other' || hint === 'expiresAt' || rule.label || rule.column || alike < 0.8);
  const isHeaded = rule.label !== undefined || rule.column !== undefined;
  const needed = byValue ? 0.5 : field === 'employmentType' && !isHeaded ? 0.2 : 0;
  const shown = named
    ? alike >= needed
    : !byName && !misnamed && alike >= (field === 'location' && mayBeVillages(filled) ? 0.25 : 0.5);
  if (agrees < 0.7 && (!shown || mistaken > 0.3)) return 0;
  const coverage = filled.length / sample.length;
  if (!named && coverage < 0.3 && field !== 'salary') return 0;
  const mixed =
    share(filled, (value) => /[·•|]/.test(value) || value.startsWith(PLACE_PIN)) +
    Number(field === 'location') * share(filled, LOOKS_LIKE.workplace) * 0.8 +
    Number(field === 'employmentType') * share(filled, (value) => value.split(/[,(]/).some(LOOKS_LIKE.place));
  return (
    (Number(named) * 2 + alike * 2 + agrees * 4 - mistaken * 4 - mixed) * (0.15 + 0.85 * coverage) -
    cost / 25 -
    mean(filled.map(({ length }) => length)) / (field === 'postedAt' ? 200 : 1000) -
    (rule.transforms ? 0.1 : 0)
  );
}

/** Where rows leave facts out, the rest move up, and only a value's look tells which is which. */
function slotsByLikeness(slots: Slot[]): Slot[] {
  const shared = slots.filter(
    ({ rule }) => rule.selector && !rule.selector.includes(':') && Object.keys(rule).length === 1,
  );
  const kinds = ['place', 'employmentType', 'pay', 'date'] as const;
  return shared.flatMap(({ rule, cost }) => kinds.map((like) => ({ rule: { ...rule, like }, cost: cost + 8 })));
}

function overlaps(a: Column, b: Column): boolean {
  const same = (value: string, other = ''): boolean =>
    value !== '' && other !== '' && (value.includes(other) || other.includes(value));
  return (
    a.values.filter((value, index) => same(value, b.values[index])).length >
    Math.min(a.filled.length, b.filled.length) / 2
  );
}

/** Drops a label in a language that we do not know, where every value starts with it. */
function withoutLabel({ rule, filled }: Column): FieldRule {
  const [after] = /^[^:：\d]{2,25}[:：]/.exec(filled[0] ?? '') ?? [];
  const isLabel = after && filled.length > 1 && filled.every((value) => value.startsWith(after));
  return isLabel ? { ...rule, transforms: [...(rule.transforms ?? []), { after }] } : rule;
}

/** A job in several places lists each. */
function withAllPlaces(column: Column, sample: readonly TitledRow[]): FieldRule {
  const rule = withoutLabel(column);
  if (rule.heading || rule.label || rule.like || rule.omit || rule.transforms || rule.line) return rule;
  const [one, all] = [compileField(rule), compileField({ ...rule, all: true })];
  const added = sample.flatMap((row) => (all.read(row) === one.read(row) ? [] : all.read(row).split('; ')));
  return added.length && share(added, LOOKS_LIKE.place) >= (column.hint === 'location' ? 0.8 : 1)
    ? { ...rule, all: true }
    : rule;
}

/** Decides which of a row's other texts is which field, by what the page calls them and by how they read. */
export function learnFields(
  rows: readonly TitledRow[],
  outline: Outline,
  known: ReadonlyMap<string, Row>,
): Record<string, FieldRule> {
  const sample = spread(rows, SAMPLE);
  const slots = slotsOf(rows, outline);
  const repeats = ({ rule }: Slot): boolean =>
    sample.slice(0, 3).some((row) => compileField({ ...rule, all: true }).find(row).length > 1);
  const columns = columnsOf(
    [...slots, ...slotsByLikeness(slots.filter((slot) => Object.keys(slot.rule).length === 1 && repeats(slot)))],
    sample,
    outline,
  );
  const labels = sample.map(({ title }) => known.get(fold(title.text)));
  const taken: Column[] = [];
  const fields: Record<string, FieldRule> = {};
  for (const field of Object.keys(FIELDS) as FieldName[]) {
    const scored = columns
      .filter((column) => !taken.some((other) => overlaps(column, other)))
      .map((column) => ({ column, score: fit(field, column, sample, labels) }));
    const chosen = best(scored, ({ score }) => score);
    if (!chosen || chosen.score <= 0) continue;
    taken.push(chosen.column);
    fields[field] = field === 'location' ? withAllPlaces(chosen.column, sample) : withoutLabel(chosen.column);
  }
  return fields;
}
