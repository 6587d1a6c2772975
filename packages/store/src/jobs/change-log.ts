import { type SQL, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { type ChangeDetails, type ChangeKind, changes } from '../schema/index.ts';
import { among } from '../set-based.ts';
import { transaction } from '../transaction.ts';

export interface Change extends ChangeDetails {
  cursor: number;
  kind: ChangeKind;
  jobId: string;
  at: string;
}

/**
 * Numbers the entries that have been committed since the last call. Numbering only what is visible, one caller at
 * a time, is what keeps a slow writer's entries from landing behind a cursor that a reader has already passed.
 * Each job's own entries stay in order, because its writers hold its lock while they draw their ids.
 */
async function assignCursors(db: Db): Promise<void> {
  const waiting = await query(db, sql`select from ${changes} where cursor is null limit 1`);
  if (waiting.length === 0) return;
  await transaction(db, async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('jobfleet.changes'))`);
    await tx.execute(sql`
      update ${changes} c set cursor = (select coalesce(max(cursor), 0) from ${changes}) + fresh.through
      from (select id, sum(cardinality(job_ids)) over (order by id) as through from ${changes} where cursor is null) fresh
      where c.id = fresh.id`);
  });
}

async function selectChanges(db: Db, rest: SQL): Promise<Change[]> {
  const rows = await query<Omit<Change, keyof ChangeDetails> & { details: ChangeDetails | null }>(
    db,
    sql`select c.cursor - cardinality(job_ids) + n as cursor, kind, job_id::text as "jobId", details,
          to_char(at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as at
        from ${changes} c, unnest(job_ids) with ordinality as entry(job_id, n) ${rest}`,
  );
  return rows.map(({ details, ...change }) => ({ ...change, ...details }));
}

/** The changes after a cursor, oldest first. Cursors count up from 1 with no gaps. */
export async function readChanges(db: Db, { after = 0, limit = 1000 } = {}): Promise<Change[]> {
  await assignCursors(db);
  return selectChanges(
    db,
    sql`where c.cursor > ${after} and c.cursor - cardinality(job_ids) + n > ${after} order by c.cursor, n limit ${limit}`,
  );
}

/** Take it before reading the jobs, outside that transaction: whatever the reading misses then comes after it. */
export async function latestCursor(db: Db): Promise<number> {
  await assignCursors(db);
  const [latest] = await query<{ cursor: number | null }>(db, sql`select max(cursor) as cursor from ${changes}`);
  return latest?.cursor ?? 0;
}

/** What has happened to these jobs since they opened, oldest first. */
export async function historyOf(db: Db, jobIds: number[]): Promise<Change[]> {
  await assignCursors(db);
  return selectChanges(
    db,
    sql`where ${among(sql`job_ids[1]`, jobIds)} and kind <> 'opened' and c.cursor is not null order by c.id`,
  );
}
