import { and, eq, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { type ExtractorOrigin, extractorVersions } from '../schema/index.ts';

export interface NewVersion {
  document: object;
  shape?: unknown;
  origin: ExtractorOrigin;
  reason: string;
}

type Version = { id: number; version: number };

const theVersion = ({ id, version }: Version) =>
  and(eq(extractorVersions.extractorId, id), eq(extractorVersions.version, version));

/** Adds a version and makes it the current one. Returns its number. */
export async function addVersion(
  db: Db,
  extractorId: number,
  { document, shape, origin, reason }: NewVersion,
): Promise<number> {
  const [added] = await query<{ version: number }>(
    db,
    sql`
    with added as (
      insert into jobfleet.extractor_versions (extractor_id, version, document, shape, origin, reason)
      select ${extractorId}, coalesce(max(version), 0) + 1, ${JSON.stringify(document)}::json,
        ${JSON.stringify(shape) ?? null}::json, ${origin}, ${reason}
      from jobfleet.extractor_versions where extractor_id = ${extractorId}
      returning version
    )
    update jobfleet.extractors set current_version = version, learning_until = null
    from added where id = ${extractorId} returning version`,
  );
  return (added as { version: number }).version;
}

export async function recordFault(
  db: Db,
  version: Version,
  lastFault: typeof extractorVersions.$inferInsert.lastFault,
): Promise<void> {
  await db.update(extractorVersions).set({ faults: sql`faults + 1`, lastFault }).where(theVersion(version));
}

export async function recordShape(db: Db, version: Version, shape: unknown): Promise<void> {
  await db.update(extractorVersions).set({ shape }).where(theVersion(version));
}

/** The number of a rejected version that has this very document. */
export async function findRejected(db: Db, extractorId: number, document: object): Promise<number | undefined> {
  const [found] = await query<{ version: number }>(
    db,
    sql`select version from jobfleet.extractor_versions
      where extractor_id = ${extractorId} and rejected_at is not null and document::jsonb = ${JSON.stringify(document)}::jsonb`,
  );
  return found?.version;
}
