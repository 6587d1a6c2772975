import { type Element, isComment, isText } from 'domhandler';
import { isContainer, opened, parseJson } from '../value.ts';
import { linkReferences, unflatten, unwrapAstro } from './references.ts';
import { type NamedValue, parseLiteral, scriptValues } from './script-values.ts';

/** Shorter text cannot hold a job, and is not worth parsing while we search. */
const MIN_DATA_LENGTH = 40;
const DATA_HOLDERS = new Set(['script', 'textarea', 'code', 'pre', 'template', 'div']);
const NAMING_ATTRIBUTES = ['id', 'data-name', 'data-drupal-selector', 'data-component-name', 'name'];
const ANGULAR_ESCAPES: Record<string, string> = { q: '"', a: '&', s: "'", l: '<', g: '>' };
const OPENS_DATA = /^\s*(?:[[{]|%7B|%5B)/;

/** Ids often end in a number or a hash that differs from page to page. */
const withoutSerial = (name: string): string =>
  name.slice(0, 80).replace(/[-_:]?(?:[a-f]*\d[\da-f-]*)$/i, '') || 'data';

export function contentOf({ children }: Element): string {
  const [only] = children;
  return only && children.length === 1 && (isText(only) || isComment(only)) ? only.data : '';
}

function dataIn(text: string, parse: (text: string) => unknown): unknown {
  if (!OPENS_DATA.test(text)) return undefined;
  let json = text;
  if (text.startsWith('%')) json = new URLSearchParams(`=${text}`).get('') ?? '';
  else if (text.startsWith('{&q;')) json = text.replace(/&([qaslg]);/g, (_, letter) => ANGULAR_ESCAPES[letter] ?? '');
  return parse(json);
}

export const decoded = (value: unknown, source: string): unknown => linkReferences(unflatten(opened(value)), source);

function isJavaScript({ name, attribs }: Element): boolean {
  return name === 'script' && /^$|script|module/i.test(attribs.type ?? '');
}

/** The data in one element's text. With `wanted`, what cannot have that name is not parsed. */
export function elementValues(element: Element, wanted?: string): NamedValue[] {
  if (!DATA_HOLDERS.has(element.name)) return [];
  const text = contentOf(element)
    .trim()
    .replace(/^<!--|-->$/g, '');
  const label = NAMING_ATTRIBUTES.map((attribute) => element.attribs[attribute]).find(Boolean);
  const name = label ? `#${withoutSerial(label)}` : element.attribs.type || element.name;
  const value = wanted === undefined || wanted === name ? dataIn(text, parseJson) : undefined;
  if (isContainer(value)) return [{ name, value: decoded(value, text) }];
  const lastPart = wanted?.replace('()', '').split('.').at(-1);
  if (!isJavaScript(element) || !(lastPart ? text.includes(lastPart) : text.length >= MIN_DATA_LENGTH)) return [];
  const values = scriptValues(text).filter((found) => wanted === undefined || found.name === wanted);
  const linked = values.map((found) => unflatten(found.value));
  linkReferences(linked, text);
  return values.map((found, index) => ({ name: found.name, value: linked[index] }));
}

/** The data in one element's attributes, as Inertia, Vue, Alpine, Astro, Stimulus and hidden inputs carry it. */
export function attributeValues(element: Element, wanted?: string): NamedValue[] {
  const found: NamedValue[] = [];
  for (const [name, text] of Object.entries(element.attribs)) {
    if (wanted === undefined ? text.length < MIN_DATA_LENGTH : name !== wanted) continue;
    const value = dataIn(text, parseLiteral);
    if (!isContainer(value)) continue;
    found.push({ name, value: element.name === 'astro-island' ? unwrapAstro(value) : decoded(value, text) });
  }
  return found;
}
