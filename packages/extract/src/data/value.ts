export type Fields = Record<string, unknown>;

/** Levels of data that are searched or decoded. What lies deeper is left out. */
export const MAX_DATA_DEPTH = 64;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isContainer(value: unknown): value is Fields | unknown[] {
  return typeof value === 'object' && value !== null;
}

/** An object with no prototype, so that a page's `__proto__` key is a key like any other. */
export function emptyObject(): Fields {
  return Object.create(null);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const JSON_OPENING = /^\s*(?:\{\s*"|\[\s*[[{"\]])/;

/** Services often put a whole JSON document in one string; this gives what it holds, and any other value as it is. */
export function opened(value: unknown): unknown {
  return (typeof value === 'string' && JSON_OPENING.test(value) && parseJson(value)) || value;
}

export function own(value: unknown, key: string): unknown {
  return isContainer(value) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}
