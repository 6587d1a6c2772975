import { isDeepStrictEqual } from 'node:util';
import type { ExtractorRecord } from '@jobfleet/store/extractors/list-extractors';
import { requireVersion } from './find-extractor.ts';

/** One value that differs; null where a version has none. */
export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function diffDocuments(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isMapping(before) || !isMapping(after))
    return [{ path: path.join('.'), before: before ?? null, after: after ?? null }];
  return Object.keys({ ...before, ...after }).flatMap((key) => diffDocuments(before[key], after[key], [...path, key]));
}

/** By default, between the current version and the one before it. */
export function diffVersions(record: ExtractorRecord, from?: number, to?: number): Difference[] {
  const after = requireVersion(record, to);
  const before = requireVersion(record, from ?? Math.max(1, after.version - 1));
  return diffDocuments(before.document, after.document);
}
