import { NotFoundError } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { findSources, findSourcesById, type Source } from '@jobfleet/store/sources/ensure-sources';
import { sourceFor } from '../targets/read-target.ts';

const ID = /^\d{1,15}$/;

function nameOf(reference: string): string {
  try {
    return sourceFor(reference).name;
  } catch {
    return reference;
  }
}

/** The sources that these ids, names or targets stand for. Throws if any stands for none. */
export async function requireSources(db: Db, references: string[]): Promise<Source[]> {
  const byId = await findSourcesById(db, references.filter((one) => ID.test(one)).map(Number));
  const byName = await findSources(db, [...references, ...references.map(nameOf)]);
  const found = references.map((reference) => {
    const source = byId.get(Number(reference)) ?? byName.get(reference) ?? byName.get(nameOf(reference));
    if (!source) throw new NotFoundError(`There is no source "${reference}". List them with: jobfleet sources`);
    return source;
  });
  return [...new Map(found.map((source) => [source.id, source])).values()];
}
