import type { Detail } from '@jobfleet/core';
import type { Element } from 'domhandler';
import type { Head } from '../data/sources/head.ts';
import { namesOf, splitCamelCase } from '../dom/names.ts';
import { linesOf } from '../dom/text.ts';
import { childrenOf, findFirst, previousElement } from '../dom/tree.ts';
import { FIELD_NAMES, type FieldName, OTHER_NAMES } from '../words/fields.ts';
import { isPlaceholder, LOOKS_LIKE } from '../words/likeness.ts';
import { ACTIONS } from '../words/topics.ts';
import type { ReadingArea } from './reading-area.ts';
import { ID_LABELS, SECTIONS, TITLE_LABELS } from './words.ts';

type Name = FieldName | 'externalId' | 'title';

/** Narrow names come first: "location type" is no location, and "closing date" no date of posting. */
const FIELD_ORDER = [
  'expiresAt',
  'workplace',
  'salary',
  'postedAt',
  'location',
  'department',
  'company',
  'employmentType',
] as const;
const MAX_LABEL_LENGTH = 32;
const MAX_LABEL_WORDS = 3;
const MAX_VALUE_LENGTH = 160;
/** How many elements after the title still belong to its header. */
const HEADER_REACH = 80;
const SEPARATOR = /\s[|·•]\s/;

const isName = (text: string): boolean => /\p{L}/u.test(text) && text.length <= 100 && !LOOKS_LIKE.date(text);
const FITS: Record<Name, (text: string) => boolean> = {
  title: isName,
  externalId: (text) => /^\S{1,40}$/.test(text) && /\d/.test(text),
  company: (text) => isName(text) && text.split(' ').length <= 8 && !/^\d/.test(text),
  location: (text) => /\p{L}/u.test(text) && !LOOKS_LIKE.date(text),
  department: isName,
  employmentType: LOOKS_LIKE.employmentType,
  workplace: (text) => isName(text) && text.length < 40,
  salary: (text) => LOOKS_LIKE.pay(text) || /\d[\d,. ]\d\d|\dk|\p{Sc} ?\d/iu.test(text),
  postedAt: LOOKS_LIKE.date,
  expiresAt: LOOKS_LIKE.date,
};

/** The field that a label names. One that is not followed by a colon must be little more than the name. */
function fieldOfLabel(label: string, hasColon: boolean): Name | undefined {
  if (label.length > MAX_LABEL_LENGTH || label.split(' ').length > MAX_LABEL_WORDS + Number(hasColon)) return undefined;
  if (TITLE_LABELS.is(label)) return 'title';
  if (ID_LABELS.is(label)) return 'externalId';
  if (OTHER_NAMES.in(label) || /\d|about|size|e-?mail/i.test(label)) return undefined;
  const core = label.replace(
    /^(?:job|work|primary|date|application|annual|base) | (?:on|date|range|type|name)$|\(s\)/gi,
    '',
  );
  return FIELD_ORDER.find((name) =>
    hasColon ? FIELD_NAMES[name].in(label) : FIELD_NAMES[name].is(label) || FIELD_NAMES[name].is(core),
  );
}

function offer(detail: Detail, name: Name | undefined, value: string | undefined): void {
  if (!name || !value || detail[name] || value.length > MAX_VALUE_LENGTH || isPlaceholder(value)) return;
  const isLabel =
    /[:：]$/.test(value) || ACTIONS.is(value) || (name !== 'employmentType' && fieldOfLabel(value, false));
  if (FITS[name](value) && !isLabel) detail[name] = value;
}

/** Fields written as "Label: value", or as a label with its value on the next line. */
export function labelledFields(lines: string[]): Detail {
  const detail: Detail = {};
  const parts = lines.flatMap((line) => line.split(SEPARATOR));
  for (const [index, part] of parts.entries()) {
    const colon = part.search(/[:：]/);
    const label = (colon < 0 ? part : part.slice(0, colon)).trim();
    const value = (colon >= 0 && part.slice(colon + 1).trim()) || parts[index + 1];
    offer(detail, fieldOfLabel(label, colon >= 0), value);
  }
  return detail;
}

/** An icon in front of a value is its label. */
function iconNames(element: Element): string {
  const icon = [childrenOf(element)[0], previousElement(element)].find(
    (each) => each && /^(?:i|svg|img)$/.test(each.name),
  );
  if (!icon) return '';
  const use = findFirst(icon.children, ({ name }) => name === 'use');
  return `${namesOf(icon)} ${icon.attribs.alt ?? ''} ${splitCamelCase(use?.attribs.href ?? use?.attribs['xlink:href'] ?? '')}`;
}

/** Window titles read "Baker at Acme in Leeds", which tells what a bare name in the header is. */
function follows({ titles }: Head, prepositions: string, text: string): boolean {
  return titles.some((title) => prepositions.split('|').some((word) => title.includes(` ${word} ${text}`)));
}

/** Fields in the header around the title, known by their class names, their icons or their look. */
export function headerFields(area: ReadingArea, title: Element, head: Head): Detail {
  const detail: Detail = {};
  const at = area.elements.indexOf(title);
  const near = [
    ...area.elements.slice(at + 1, at + HEADER_REACH),
    ...area.elements.slice(Math.max(0, at - 8), at).reverse(),
  ];
  const lines = near.flatMap((element) => {
    const { prose, linked } = area.bulkOf(element);
    const own = prose + linked <= MAX_VALUE_LENGTH ? linesOf(element.children, (child) => !area.has(child)) : [];
    const isLeaf =
      childrenOf(element).filter((child) => area.bulkOf(child).prose + area.bulkOf(child).linked > 0).length < 2;
    return own.length === 1 && own[0] && !SECTIONS.some((words) => words.is(own[0] ?? ''))
      ? { element, text: own[0], isLeaf }
      : [];
  });
  for (const { element, text, isLeaf } of lines) {
    const names = `${namesOf(element)} ${iconNames(element)}`;
    if (/[:：]/.test(text) || (!isLeaf && SEPARATOR.test(text))) continue;
    offer(
      detail,
      FIELD_ORDER.find((name) => FIELD_NAMES[name].in(names)),
      text.replace(/\s*[/|·•]$/, ''),
    );
  }
  for (const part of lines.filter(({ isLeaf }) => isLeaf).flatMap(({ text }) => text.split(SEPARATOR))) {
    if (/[:：]/.test(part) || part.length > 60) continue;
    if (LOOKS_LIKE.workplace(part)) offer(detail, 'workplace', part);
    else if (LOOKS_LIKE.pay(part)) offer(detail, 'salary', part);
    else if (follows(head, 'at|bei|chez|hos|bij|@', part)) offer(detail, 'company', part);
    else if (LOOKS_LIKE.place(part) || follows(head, 'in|à|en|em', part)) offer(detail, 'location', part);
    else if (part.split(' ').length <= MAX_LABEL_WORDS) offer(detail, 'employmentType', part);
  }
  return detail;
}
