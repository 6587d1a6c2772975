import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { latestCursor } from '../jobs/change-log.ts';
import { matchingIds } from '../query/list-jobs.ts';
import type { OnIndexing } from '../query/update-search.ts';
import { postings, runs, savedSearches, searchMatches } from '../schema/index.ts';
import { among } from '../set-based.ts';
import type { SearchRow } from './saved-searches.ts';

/** A run that awaits a person has its verdict, and may stay parked for good. */
const UNDER_WAY = sql`status = 'running'`;

/** A merged job is known by the id of any of its postings, so a merge makes no match new again. */
function isKnown({ id }: SearchRow): SQL {
  return sql`exists (select from ${postings} p join ${searchMatches} m on m.job_id = p.id
    where p.job_id = found.id and m.search_id = ${id})`;
}

/** Until a run has its verdict, what it wrote may yet be withdrawn. */
const AWAITS_VERDICT = sql`exists (select from ${postings} p
  where p.job_id = found.id and p.run_id in (select id from ${runs} where ${UNDER_WAY}))`;

/** Notes those of the jobs that the search has not found before, unless a run that wrote them is under way. */
export async function recordMatches(db: Db, search: SearchRow, ids: number[]): Promise<void> {
  await db.execute(sql`
    insert into ${searchMatches} (search_id, job_id)
    select ${search.id}, id from unnest(${sql.param(ids)}::int8[]) as found(id)
    where not ${isKnown(search)} and not ${AWAITS_VERDICT} order by id on conflict do nothing`);
}

/** Runs the search and notes its new matches, unless nothing has changed since the last time. */
export async function refreshMatches(db: Db, search: SearchRow, onIndexing?: OnIndexing): Promise<void> {
  const cursor = await latestCursor(db);
  if (cursor === search.cursor) return;
  const underWay = await query(db, sql`select from ${runs} where ${UNDER_WAY} limit 1`);
  for await (const ids of matchingIds(db, { ...search.query, onIndexing })) await recordMatches(db, search, ids);
  if (underWay.length === 0) await db.update(savedSearches).set({ cursor }).where(eq(savedSearches.id, search.id));
}

/** Those of the jobs that the search has found and has not shown, under this id or one that it has absorbed. */
export async function unshownAmong(db: Db, search: SearchRow, ids: number[]): Promise<number[]> {
  const rows = await query<{ id: number }>(
    db,
    sql`select p.job_id as id from ${postings} p join ${searchMatches} m on m.job_id = p.id and m.search_id = ${search.id}
        where ${among(sql`p.job_id`, ids)} group by p.job_id having count(m.shown_at) = 0`,
  );
  const unshown = new Set(rows.map(({ id }) => id));
  return ids.filter((id) => unshown.has(id));
}

export async function markShown(db: Db, search: SearchRow, ids: number[]): Promise<void> {
  const ofThese = sql`${searchMatches.jobId} in (select id from ${postings} where ${among(sql`postings.job_id`, ids)})`;
  await db
    .update(searchMatches)
    .set({ shownAt: sql`now()` })
    .where(and(eq(searchMatches.searchId, search.id), isNull(searchMatches.shownAt), ofThese));
}

/** When the search found each of its latest matches, newest first. */
export function latestMatches(db: Db, search: SearchRow, limit: number): Promise<{ id: number; foundAt: Date }[]> {
  const foundAt = sql`min(${searchMatches.foundAt})`.mapWith(searchMatches.foundAt);
  return db
    .select({ id: postings.jobId, foundAt })
    .from(searchMatches)
    .innerJoin(postings, eq(postings.id, searchMatches.jobId))
    .where(eq(searchMatches.searchId, search.id))
    .groupBy(postings.jobId)
    .orderBy(sql`${foundAt} desc, ${postings.jobId} desc`)
    .limit(limit);
}
