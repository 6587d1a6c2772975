import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { sources } from '../schema/index.ts';
import { among } from '../set-based.ts';
import { ensureSources, findSources, type Source } from './ensure-sources.ts';
import { rederiveSources } from './rederive-sources.ts';

// A run would count an imported row as missing, so an import and a harvest never share a source. Where they want one
// name, the import takes a prefix. A name with a colon could be a board's, and always takes it.
const PREFIX = 'import:';

/** The import source for each of these names. */
export async function ensureImportSources(db: Db, names: string[]): Promise<Map<string, Source>> {
  const existing = await findSources(db, names);
  const storedAs = (name: string): string => {
    const isTaken = name.includes(':') || (existing.get(name)?.kind ?? 'import') !== 'import';
    return isTaken && !name.startsWith(PREFIX) ? PREFIX + name : name;
  };
  const stored = await ensureSources(
    db,
    names.map((name) => ({ name: storedAs(name), kind: 'import', url: '' })),
  );
  return new Map(names.map((name) => [name, stored.get(storedAs(name)) as Source]));
}

/** Frees these names for harvested sources. */
export async function moveImportsAside(tx: Db, names: string[]): Promise<void> {
  const prefixed = sql`${PREFIX} || sources.name`;
  const isTaken = sql`exists (select from jobfleet.sources other where other.name = ${prefixed})`;
  const moved = await tx
    .update(sources)
    .set({ name: sql`${prefixed} || case when ${isTaken} then ' ' || sources.id else '' end` })
    .where(and(eq(sources.kind, 'import'), among(sources.name, names)))
    .returning({ id: sources.id });
  await rederiveSources(
    tx,
    moved.map(({ id }) => id),
  );
}

/** From now on, what these sources add is news, and no longer part of their first harvest. */
export async function endFirstImport(db: Db, ids: number[]): Promise<void> {
  await db
    .update(sources)
    .set({ lastCompleteAt: sql`now()` })
    .where(and(among(sources.id, ids), isNull(sources.lastCompleteAt)));
}
