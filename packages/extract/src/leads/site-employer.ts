import { cleanCompany, cleanText } from '@jobfleet/normalize';
import { isSiteOf, namesJobBoard, readEmployer } from '@jobfleet/normalize/match/index';
import { headOf } from '../data/sources/head.ts';
import { elementsOf, jsonLdDocuments } from '../data/sources/index.ts';
import { hasType } from '../data/sources/json-ld.ts';
import { isObject } from '../data/value.ts';
import { textOf } from '../dom/text.ts';
import type { Page } from '../page.ts';
import { CAREERS, LIST } from './words.ts';

const TITLE_BREAK = / [-–—|·•»:]+ |: /;
const CAREERS_AT =
  /^(?:careers?|jobs|working|work|karriere|arbeiten|werken|vacatures|carrières?|empleo) (?:at|bei|bij|chez|en) (.+)$/i;
const CAREERS_AFTER = / (?:careers?|karriere|carrières)$/i;
const COPYRIGHT = /©(?: ?\d{4}(?: ?[-–] ?\d{4})?)?,? ?([^.|·©]{2,60})/;
const MAX_NAME_LENGTH = 60;

function organisationsOf(page: Page): unknown[] {
  return jsonLdDocuments(page)
    .flatMap((document) => (isObject(document) && document['@graph']) || document)
    .map((node) => isObject(node) && hasType(node, /^(?:Organization|Corporation)$/) && node.name);
}

/** The names that each part of the page gives its owner. */
function testimony(page: Page): unknown[][] {
  const elements = elementsOf(page);
  const { titles, siteName } = headOf(elements);
  const footer = elements.findLast(({ name }) => name === 'footer');
  const titleParts = titles.flatMap((title) => title.split(TITLE_BREAK));
  return [
    organisationsOf(page),
    [siteName],
    titleParts.map((part) => CAREERS_AT.exec(part)?.[1] ?? part),
    [footer && COPYRIGHT.exec(textOf(footer))?.[1]],
  ];
}

function asName(said: unknown, url: string): string | null {
  const text = typeof said === 'string' && said.length <= MAX_NAME_LENGTH ? cleanText(said) : null;
  const name = cleanCompany(text?.replace(CAREERS_AFTER, ''));
  return name && !LIST.in(name) && !CAREERS.in(name) && !namesJobBoard(name, url) ? name : null;
}

/** The employer whose site this plainly is: a name that the domain bears out, or that two parts of the page give. */
export function siteEmployer(page: Page): string | undefined {
  const parts = testimony(page).map((names) => names.flatMap((said) => asName(said, page.url) ?? []));
  const keyOf = (name: string) => readEmployer(name)?.key;
  const isRepeated = (name: string) => parts.filter((names) => names.map(keyOf).includes(keyOf(name))).length > 1;
  const names = parts.flat();
  return names.find((name) => isSiteOf(name, page.url)) ?? names.find(isRepeated);
}
