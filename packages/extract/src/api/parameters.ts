import type { Json, PageRequest } from '@jobfleet/core';

/**
 * Where a value sits in a request: `["query", "page"]`, `["body", "variables", "after"]`, or `["path", "3"]` for the
 * third segment. A place may lead on into JSON that a query or form value holds.
 */
export type Place = string[];

export interface Parameter {
  place: Place;
  value: string | number | boolean | null;
}

const MAX_DEPTH = 8;
const FORM = /^[^\s={}[\]"]+(?:\[[^\s=]*\])?=\S*$/;

type Container = Json[] | { [key: string]: Json | undefined };

/** The object or list that a value is, or that it holds as JSON text. */
export function containerOf(value: Json | undefined): Container | undefined {
  if (typeof value !== 'string') return typeof value === 'object' && value !== null ? value : undefined;
  try {
    return /^\s*[[{]/.test(value) ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

/** Every plain value within `value`, with the keys that lead to it after `place`. */
export function leavesOf(value: Json | undefined, place: Place = []): Parameter[] {
  const container = containerOf(value);
  if (!container) return value === undefined ? [] : [{ place, value: value as Parameter['value'] }];
  if (place.length >= MAX_DEPTH) return [];
  return Object.entries(container).flatMap(([key, inner]) => leavesOf(inner, [...place, key]));
}

function formLeaves(form: URLSearchParams, part: string): Parameter[] {
  return [...form].flatMap(([name, value]) => leavesOf(value, [part, name]));
}

export function isForm(body: string): boolean {
  return FORM.test(body);
}

export function parametersOf({ url, body = '' }: PageRequest): Parameter[] {
  const { pathname, searchParams } = new URL(url);
  const segments = pathname.split('/').map((value, index) => ({ place: ['path', String(index)], value }));
  const inBody = isForm(body) ? formLeaves(new URLSearchParams(body), 'body') : leavesOf(containerOf(body), ['body']);
  return [...formLeaves(searchParams, 'query'), ...inBody, ...segments.filter(({ value }) => /^\d+$/.test(value))];
}

export function parameterAt(request: PageRequest, place: Place): Parameter['value'] | undefined {
  return parametersOf(request).find((parameter) => String(parameter.place) === String(place))?.value;
}

function withLeaf(holder: Json | undefined, [key, ...rest]: Place, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const container = containerOf(holder) ?? {};
  const inner = withLeaf(Object.hasOwn(container, key) ? Reflect.get(container, key) : undefined, rest, value);
  const changed = Array.isArray(container)
    ? container.map((item, index) => (String(index) === key ? (inner ?? null) : item))
    : { ...container, [key]: inner };
  return typeof holder === 'string' ? JSON.stringify(changed) : changed;
}

function withField(form: URLSearchParams, [name = '', ...rest]: Place, value: Json | undefined): string {
  const changed = withLeaf(form.get(name) ?? '{}', rest, value);
  if (changed === undefined) form.delete(name);
  else form.set(name, typeof changed === 'string' ? changed : JSON.stringify(changed));
  return form.toString();
}

/** The request with one value set, or with `undefined` taken out. */
export function withParameter(request: PageRequest, [part, ...keys]: Place, value: Json | undefined): PageRequest {
  if (part === 'body') {
    const { body = '{}' } = request;
    const changed = isForm(body) ? withField(new URLSearchParams(body), keys, value) : withLeaf(body, keys, value);
    return { ...request, body: String(changed) };
  }
  const url = new URL(request.url);
  if (part === 'query') url.search = withField(url.searchParams, keys, value);
  else url.pathname = url.pathname.replace(new RegExp(`^((?:[^/]*/){${Number(keys[0])}})[^/]*`), `$1${Number(value)}`);
  return { ...request, url: url.href };
}
