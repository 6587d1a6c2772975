import type { Element } from 'domhandler';
import { hasOwnText, isInline, isUnseen, linesOf, piecesOf, textOf } from '../dom/text.ts';
import { childrenOf, findAll, HEADING, lineage, previousElement } from '../dom/tree.ts';
import { headsOver } from '../markup/columns.ts';
import type { FieldRule } from '../markup/rule.ts';
import { type Transform, trimSeparators } from '../markup/transforms.ts';
import { spread } from '../statistics.ts';
import { EMPLOYMENT_TYPES, FIELD_NAMES, PLACE_PIN } from '../words/fields.ts';
import { LOOKS_LIKE } from '../words/likeness.ts';
import { DEPARTMENTS, ROLES } from '../words/roles.ts';
import { JOBS } from '../words/topics.ts';
import { fieldNamed } from './field-hints.ts';
import { COST, hooksOf, isTag, tagHook } from './hooks.ts';
import { innerSelectors } from './inner-selectors.ts';
import { outerSelector } from './outer-selector.ts';
import type { Outline } from './outline.ts';
import type { TitledRow } from './row-roots.ts';

const SEPARATORS = ['·', '•', '|', '｜', ' - ', ' – ', ' — ', ' / '];
const LONGEST_VALUE = 250;
const MOST_CELLS = 40;
const MOST_SLOTS = 300;

/** A way to read some value from each row, before it is known which field that is. */
export interface Slot {
  rule: FieldRule;
  cost: number;
}

function partsOf(text: string, slot: Slot): Slot[] {
  const split = SEPARATORS.find((separator) => trimSeparators(text).includes(separator));
  if (!split) return [];
  const takes = [
    ...text
      .split(split)
      .slice(0, 5)
      .map((_, index) => index + 1),
    -1,
  ];
  return takes.map((take) => ({
    rule: { ...slot.rule, transforms: [{ split, take }] },
    cost: slot.cost + (take < 0 ? 2.5 : 2),
  }));
}

/** A place that shares its text with another fact: "Full-time, Oslo", "Oslo (Contract)", "Sales in Oslo". */
function placesWithin(text: string, { rule, cost }: Slot): Slot[] {
  const [lead = '', ...rest] = text.split(',');
  const [, bracketed = ''] = text.split('(');
  const isPair = rest.length > 0 && (EMPLOYMENT_TYPES.is(lead) || DEPARTMENTS.is(lead) || LOOKS_LIKE.company(lead));
  const endsInType = rest.length > 0 && EMPLOYMENT_TYPES.is(rest.at(-1) ?? '');
  const cuts: (Transform[] | false)[] = [
    text.startsWith(PLACE_PIN) && [{ after: PLACE_PIN }],
    isPair && [{ after: ',' }],
    (isPair || endsInType) && [{ before: ',' }],
    endsInType && [{ split: ',', take: -1 }],
    EMPLOYMENT_TYPES.in(bracketed) && [{ before: '(' }],
    EMPLOYMENT_TYPES.in(bracketed) && [{ after: '(' }, { before: ')' }],
    text.length < 80 && LOOKS_LIKE.place(text.split(' in ')[1] ?? '') && [{ after: ' in ' }],
  ];
  return cuts.flatMap((transforms) => (transforms ? [{ rule: { ...rule, transforms }, cost }] : []));
}

/** A cell is read whole, without its children, line by line, or in the parts between separators. */
function readingsOf(cell: Element, slot: Slot): Slot[] {
  const lines = linesOf(cell.children);
  const readings = [slot, ...partsOf(lines.join(' '), slot), ...placesWithin(lines.join(' '), slot)];
  if (hasOwnText(cell) && childrenOf(cell).some(textOf)) {
    const own = { rule: { ...slot.rule, omit: '*' }, cost: slot.cost + 1 };
    readings.push(own, ...partsOf(linesOf(cell.children, () => true).join(' '), own));
  }
  if (lines.length > 1 && hasOwnText(cell))
    for (const [index, text] of lines.slice(0, 5).entries()) {
      const line = { rule: { ...slot.rule, line: index + 1 }, cost: slot.cost + 2 };
      readings.push(line, ...partsOf(text, line));
    }
  return readings;
}

/** An icon names the text beside it, wherever in the row the two stand. */
function iconSelectors(cell: Element): { css: string; cost: number }[] {
  const [inside] = childrenOf(cell);
  const before = previousElement(cell);
  const named = (icon: Element | undefined) =>
    icon && !textOf(icon) ? hooksOf(icon).find((hook) => !isTag(hook) && fieldNamed(hook.css)) : undefined;
  const [inner, outer] = [named(inside), named(before)];
  const { css } = tagHook(cell);
  return [
    ...(inner ? [{ css: `${css}:has(> ${inner.css})`, cost: COST.named }] : []),
    ...(outer ? [{ css: `${outer.css} + ${css}`, cost: COST.named }] : []),
  ];
}

function isCell(element: Element, outline: Outline): boolean {
  const { size } = outline.spot(element);
  if (!size || size > LONGEST_VALUE || isUnseen(element)) return false;
  if (hasOwnText(element)) return true;
  const parts = childrenOf(element).filter((child) => outline.spot(child).size);
  return parts.length > 1 && (parts.every(isInline) || element.name === 'ul');
}

function cellSlots(row: TitledRow, outline: Outline): Slot[] {
  const cells = findAll(row.nodes, (element) => isCell(element, outline)).slice(0, MOST_CELLS);
  const slots = cells.flatMap((cell) => {
    const all = innerSelectors(cell, row);
    const chosen = [...iconSelectors(cell), ...all.slice(0, 3), ...all.slice(3).filter(({ css }) => css.includes(':'))];
    return chosen.flatMap(({ css, cost }) => {
      const slot = { rule: { selector: css }, cost: cost + (hasOwnText(cell) ? 0 : COST.tag) };
      const exact = cell.attribs.datetime ? [{ rule: { selector: css, attribute: 'datetime' }, cost: cost - 1 }] : [];
      return [...exact, ...readingsOf(cell, slot)];
    });
  });
  if (!row.nodes.some((node) => node.type === 'text' && node.data.trim())) return slots;
  const afterTitle = { rule: {}, cost: COST.position };
  return [...slots, ...partsOf(linesOf(row.nodes).join(' '), afterTitle)];
}

/** The row's texts that are short enough to be labels, or start with one. */
export function labelsIn(row: TitledRow): string[] {
  return piecesOf(row.nodes)
    .slice(0, 3 * MOST_CELLS)
    .map((piece) => trimSeparators(piece.split(/[:：]/)[0] ?? ''))
    .filter(
      (label) =>
        label &&
        label.length <= 30 &&
        label.split(' ').length <= 3 &&
        !/\d/.test(label) &&
        !row.title.text.includes(label) &&
        !ROLES.in(label),
    );
}

/** With no colon to mark it, a label is a field's name and nothing more: "Sales Team" is a value. */
function labelSlots(row: TitledRow): Slot[] {
  const text = piecesOf(row.nodes).join('');
  const isLabel = (label: string): boolean =>
    text.includes(`${label}:`) ||
    text.includes(`${label} :`) ||
    text.includes(`${label}：`) ||
    label.split(' ').every((word) => fieldNamed(word) || JOBS.is(word)) ||
    Object.values(FIELD_NAMES).some((names) => names.is(label));
  return labelsIn(row)
    .filter((label) => fieldNamed(label) && isLabel(label))
    .map((label) => ({ rule: { label }, cost: 1.5 }));
}

function columnSlots({ root }: TitledRow): Slot[] {
  const heads =
    root.name === 'tr' ? headsOver(root).filter((head) => head && head.length <= 60 && fieldNamed(head)) : [];
  return heads.map((column) => ({ rule: { column }, cost: 1.5 }));
}

/** The heading of the group that a row is in: the nearest one, or a short line, before an ancestor or an earlier row. */
function groupHeading({ root }: TitledRow, roots: ReadonlySet<Element>, outline: Outline): Element | undefined {
  for (const branch of lineage(root, 5)) {
    const before = previousElement(branch);
    if (!before || !outline.spot(before).size) continue;
    if (findAll([before], (element) => roots.has(element)).length) return undefined;
    const heading = findAll([before], ({ name }) => HEADING.test(name)).at(-1);
    if (heading || (before.name !== 'thead' && outline.spot(before).size < 60)) return heading ?? before;
  }
  return undefined;
}

function headingSlots(rows: readonly TitledRow[], outline: Outline): Slot[] {
  const roots = new Set(rows.flatMap(({ nodes }) => nodes as Element[]));
  const headings = [...new Set(rows.flatMap((row) => groupHeading(row, roots, outline) ?? []))];
  const heading = headings.length > 1 ? outerSelector(headings, outline) : undefined;
  return heading ? [{ rule: { heading }, cost: COST.tag }] : [];
}

/** Every way worth trying to read a value from these rows. */
export function slotsOf(rows: readonly TitledRow[], outline: Outline): Slot[] {
  const found = new Map<string, Slot>();
  for (const row of spread(rows, 6))
    for (const slot of [...columnSlots(row), ...labelSlots(row), ...cellSlots(row, outline)])
      found.set(JSON.stringify(slot.rule), slot);
  const cheapest = [...found.values()].sort((a, b) => a.cost - b.cost).slice(0, MOST_SLOTS);
  return [...cheapest, ...headingSlots(rows, outline)];
}
