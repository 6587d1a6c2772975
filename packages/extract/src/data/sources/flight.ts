import { isContainer, isObject, own, parseJson } from '../value.ts';
import { eachContainer, relink } from './references.ts';

const ROW_HEAD = /([\da-f]{0,8}):(?:T([\da-f]{1,8}),)?/y;
const REFERENCE = /^\$[L@]?([\da-f]+)((?::[^:]+){0,32})$/;

/** The stream's rows by id. A text row gives its length in bytes and has no line end. */
function rowsOf(stream: string): Map<string, unknown> {
  const bytes = Buffer.from(stream);
  const text = bytes.toString('latin1');
  const rows = new Map<string, unknown>();
  for (let at = 0; at < text.length; ) {
    ROW_HEAD.lastIndex = at;
    const [head = '', id = '', size] = ROW_HEAD.exec(text) ?? [];
    const start = at + head.length;
    const end = size ? start + Number.parseInt(size, 16) : text.indexOf('\n', start) + 1 || text.length;
    const body = bytes.toString('utf8', start, end);
    if (size || /^[[{"]/.test(body)) rows.set(id, size ? body : parseJson(body));
    at = end;
  }
  return rows;
}

export const isReactElement = (value: unknown): value is unknown[] => Array.isArray(value) && value[0] === '$';

function resolve(reference: string, rows: Map<string, unknown>): unknown {
  if (reference === '$undefined') return null;
  if (/^\$[$D]/.test(reference)) return reference.slice(reference[1] === 'D' ? 2 : 1);
  const [, id, keys = ''] = REFERENCE.exec(reference) ?? [];
  let value = id && rows.get(id);
  for (const key of keys.split(':').slice(1)) {
    const name = key === 'props' && isReactElement(value) ? '3' : key;
    value = own(value, name);
  }
  return value;
}

/**
 * The data in a React Server Components stream: the props of each component, without its children, and each plain row.
 * Where an element sits in the tree changes with every edit of the layout, so paths start at the props.
 */
export function flightRoots(stream: string): unknown[] {
  const rows = rowsOf(stream);
  const values = [...rows.values()];
  const referred = new Set<unknown>();
  relink(values, (member) => {
    const target = typeof member === 'string' && member.startsWith('$') ? resolve(member, rows) : undefined;
    referred.add(target);
    return target;
  });
  const roots = values.filter((value) => isContainer(value) && !referred.has(value) && !isReactElement(value));
  const props: unknown[] = [];
  eachContainer(values, (container) => {
    if (!isReactElement(container)) return;
    const [, type, , given] = container;
    const isHtmlTag = typeof type === 'string' && !type.startsWith('$');
    if (isObject(given) && !isHtmlTag) props.push({ ...given, children: undefined });
  });
  return [...props, ...roots];
}
