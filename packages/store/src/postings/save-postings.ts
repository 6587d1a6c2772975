import type { Row } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { deriveJobs, loadChanged } from '../jobs/index.ts';
import { fromNow, recordset } from '../set-based.ts';
import type { Source } from '../sources/ensure-sources.ts';

/** A row with its identity. One that is known to be unchanged comes as its key alone. */
export interface Sighting {
  key: string;
  /** The key that an earlier reader gave to the same vacancy. */
  formerKey?: string;
  said?: { row: Row; hash: string };
}

/** The rows of one page. */
export interface PageSightings {
  source: Source;
  runId: number;
  reader?: string;
  readAt: Date;
  /** Null when the run reads no detail pages. */
  detailAgeMs: number | null;
  sightings: Sighting[];
}

export interface SavedPage {
  /** Postings that the run had not seen before this page. */
  seen: number;
  added: number;
  /** Postings whose own page is to be read: new, changed, never read, or read too long ago. */
  detailsDue: { postingId: number; row: Row }[];
}

interface Entry extends Sighting {
  page: PageSightings;
  saved: SavedPage;
}
type FullEntry = Entry & Required<Pick<Sighting, 'said'>>;

const WRITE_COLUMNS = 'i int, source bigint, key text, run bigint, reader text, at timestamptz, row json, hash text';

function toWrite({ page, key, said }: FullEntry, i: number): object {
  return { i, source: page.source.id, key, run: page.runId, reader: page.reader, at: page.readAt, ...said };
}

/** A run's first sighting of a posting is the one that counts. */
function entriesOf(pages: PageSightings[], saved: SavedPage[]): Entry[] {
  const entries = new Map<string, Entry>();
  pages.forEach((page, index) => {
    for (const sighting of page.sightings) {
      const id = `${page.source.id} ${sighting.key}`;
      if (!entries.has(id)) entries.set(id, { ...sighting, page, saved: saved[index] as SavedPage });
    }
  });
  return [...entries.values()];
}

async function rekey(tx: Db, entries: Entry[]): Promise<void> {
  const moved = new Map(
    entries
      .filter(({ formerKey }) => formerKey)
      .map(({ page, key, formerKey }) => [
        `${page.source.id} ${formerKey}`,
        { source: page.source.id, run: page.runId, key, formerKey },
      ]),
  );
  if (moved.size === 0) return;
  await tx.execute(sql`
    update jobfleet.postings p set key = m.key
    from ${recordset([...moved.values()], 'm', 'source bigint, run bigint, key text, "formerKey" text')}
    where p.source_id = m.source and p.key = m."formerKey" and p.seen_run_id is distinct from m.run
      and not exists (select from jobfleet.postings taken where taken.source_id = m.source and taken.key = m.key)`);
}

interface Known {
  i: number;
  id: number;
  hash: string;
  closed: boolean;
  /** The stored row, if its detail page is due. */
  dueRow: Row | null;
}

async function markSeen(tx: Db, entries: Entry[]): Promise<Known[]> {
  if (entries.length === 0) return [];
  const seen = entries.map(({ page, key }, i) => ({
    i,
    source: page.source.id,
    key,
    run: page.runId,
    age: page.detailAgeMs,
  }));
  return query<Known>(
    tx,
    sql`
    update jobfleet.postings p
    set seen_run_id = s.run, last_seen_at = now(), misses = 0
    from ${recordset(seen, 's', 'i int, source bigint, key text, run bigint, age float8')}
    where p.source_id = s.source and p.key = s.key and p.seen_run_id is distinct from s.run
    returning s.i, p.id, p.hash, p.closed_at is not null as closed,
      case when s.age is not null and coalesce(p.detail_at <= ${fromNow(sql`-s.age`)}, true) then p.row end as "dueRow"`,
  );
}

async function rewrite(tx: Db, entries: FullEntry[]): Promise<void> {
  if (entries.length === 0) return;
  await tx.execute(sql`
    update jobfleet.postings p
    set row = w.row, hash = w.hash, read_at = w.at, run_id = w.run, reader = w.reader, detail_at = null
    from ${recordset(entries.map(toWrite), 'w', WRITE_COLUMNS)} where p.source_id = w.source and p.key = w.key`);
}

async function reopen(tx: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.execute(
    sql`update jobfleet.postings set closed_at = null, close_reason = null where id = any(${sql.param(ids)})`,
  );
}

/** Skips those that exist, which are the ones that an earlier page of the same run has shown. */
async function insert(tx: Db, entries: FullEntry[]): Promise<{ id: number; entry: FullEntry }[]> {
  if (entries.length === 0) return [];
  const rows = await query<{ i: number; id: number }>(
    tx,
    sql`
    with w as (
      select nextval('jobfleet.postings_id_seq') as id, * from ${recordset(entries.map(toWrite), 'w', WRITE_COLUMNS)}
    ), added as (
      insert into jobfleet.postings
        (id, job_id, source_id, key, row, hash, read_at, run_id, reader, seen_run_id, first_seen_at, last_seen_at)
      select id, id, source, key, row, hash, at, run, reader, run, at, at from w
      on conflict (source_id, key) do nothing returning id
    )
    select i, id from w join added using (id)`,
  );
  return rows.map(({ i, id }) => ({ id, entry: entries[i] as FullEntry }));
}

function count({ page, saved }: Entry, postingId: number, dueRow: Row | null): void {
  saved.seen++;
  if (dueRow && page.detailAgeMs !== null) saved.detailsDue.push({ postingId, row: dueRow });
}

/**
 * Stores the rows of several pages, and brings their jobs up to date, with those of any postings that the transaction
 * has `alsoChanged`. The caller holds the runs' locks.
 */
export async function savePostings(tx: Db, pages: PageSightings[], alsoChanged: number[] = []): Promise<SavedPage[]> {
  const saved = pages.map((): SavedPage => ({ seen: 0, added: 0, detailsDue: [] }));
  const entries = entriesOf(pages, saved);
  await rekey(tx, entries);

  const known = (await markSeen(tx, entries)).map((found) => {
    const entry = entries[found.i] as Entry;
    const changed = entry.said && entry.said.hash !== found.hash ? (entry as FullEntry) : undefined;
    count(entry, found.id, changed?.said.row ?? found.dueRow);
    return { ...found, changed };
  });
  await rewrite(
    tx,
    known.flatMap(({ changed }) => changed ?? []),
  );
  await reopen(
    tx,
    known.filter(({ closed }) => closed).map(({ id }) => id),
  );
  const touched = known.filter(({ changed, closed }) => changed || closed).map(({ id }) => id);

  const matched = new Set(known.map(({ i }) => i));
  const added = await insert(
    tx,
    entries.filter((entry, i): entry is FullEntry => !!entry.said && !matched.has(i)),
  );
  const fresh = added.map(({ id, entry }) => {
    count(entry, id, entry.said.row);
    entry.saved.added++;
    const { source, readAt } = entry.page;
    const unknown = { detail: null, closedAt: null, closeReason: null };
    return {
      id,
      jobId: id,
      isNew: true,
      key: entry.key,
      row: entry.said.row,
      readAt,
      firstSeenAt: readAt,
      source,
      ...unknown,
    };
  });
  // One call takes all the employers' locks in order; two could deadlock with another worker.
  const changed = [...(await loadChanged(tx, [...new Set([...touched, ...alsoChanged])])), ...fresh];
  if (changed.length > 0) await deriveJobs(tx, changed);
  return saved;
}
