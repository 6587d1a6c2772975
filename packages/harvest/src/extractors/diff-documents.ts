import { isDeepStrictEqual } from 'node:util';

/** One value that differs; null where a version has none. */
export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function diffDocuments(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isMapping(before) || !isMapping(after))
    return [{ path: path.join('.'), before: before ?? null, after: after ?? null }];
  return Object.keys({ ...before, ...after }).flatMap((key) => diffDocuments(before[key], after[key], [...path, key]));
}
