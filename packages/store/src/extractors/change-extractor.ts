import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { extractors, extractorVersions, runs } from '../schema/index.ts';
import type { ExtractorKey } from './find-extractor.ts';

/** Returns the extractor's id, making it first if the site has none. */
export async function ensureExtractor(db: Db, { site, pattern }: ExtractorKey): Promise<number> {
  const [found] = await db
    .insert(extractors)
    .values({ site, pattern })
    .onConflictDoUpdate({ target: [extractors.site, extractors.pattern], set: { site } })
    .returning({ id: extractors.id });
  return (found as { id: number }).id;
}

export async function changeExtractor(
  db: Db,
  id: number,
  changes: { currentVersion?: number | null; pinned?: boolean },
): Promise<void> {
  await db.update(extractors).set(changes).where(eq(extractors.id, id));
}

export async function setRejected(db: Db, id: number, version: number, rejected: boolean): Promise<void> {
  await db
    .update(extractorVersions)
    .set({ rejectedAt: rejected ? sql`now()` : null })
    .where(and(eq(extractorVersions.extractorId, id), eq(extractorVersions.version, version)));
}

/** A run that is using the extractor now, if there is one. */
export async function findRunUsing(db: Db, id: number): Promise<number | undefined> {
  const [found] = await db
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.extractorId, id), eq(runs.status, 'running')))
    .limit(1);
  return found?.id;
}

/** Notes the version that halted a run, since the run may have committed no page with it. */
export async function noteHaltingVersion(
  db: Db,
  runId: number,
  { id, version }: { id: number; version: number },
): Promise<void> {
  await db.update(runs).set({ extractorId: id, extractorVersion: version }).where(eq(runs.id, runId));
}
