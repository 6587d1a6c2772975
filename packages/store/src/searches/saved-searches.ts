import { ConflictError, type JobQuery, NotFoundError } from '@jobfleet/core';
import { eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { savedSearches, searchMatches, type Webhook } from '../schema/index.ts';

export type SearchRow = typeof savedSearches.$inferSelect;

/** A saved search as every interface shows it: without its secret. */
export interface SavedSearch {
  name: string;
  query: JobQuery;
  /** The receiver's origin alone, since the path of a webhook is often a secret too. */
  webhook: string | null;
  /** Matches that the webhook has yet to be told of. */
  undelivered: number;
  lastError: string | null;
  createdAt: string;
}

export async function insertSearch(
  db: Db,
  search: { name: string; query: JobQuery; webhook?: Webhook },
): Promise<void> {
  const added = await db.insert(savedSearches).values(search).onConflictDoNothing().returning({ id: savedSearches.id });
  if (added.length === 0)
    throw new ConflictError(`There is already a search "${search.name}". Remove it first, or choose another name.`);
}

export async function requireSearch(db: Db, name: string): Promise<SearchRow> {
  const [search] = await db.select().from(savedSearches).where(eq(savedSearches.name, name));
  if (!search) throw new NotFoundError(`There is no search ${JSON.stringify(name)}. \`jobfleet searches\` lists them.`);
  return search;
}

export async function removeSearch(db: Db, name: string): Promise<void> {
  await db.delete(savedSearches).where(eq(savedSearches.id, (await requireSearch(db, name)).id));
}

export function searchesWithWebhooks(db: Db): Promise<SearchRow[]> {
  return db.select().from(savedSearches).where(isNotNull(savedSearches.webhook));
}

export async function listSearches(db: Db): Promise<SavedSearch[]> {
  const undelivered = sql<number>`(select count(*) from ${searchMatches} m
    where m.search_id = saved_searches.id and m.delivered_at is null and saved_searches.webhook is not null)`;
  const rows = await db.select({ search: savedSearches, undelivered }).from(savedSearches).orderBy(savedSearches.name);
  return rows.map(({ search: { name, query, webhook, lastError, createdAt }, undelivered }) => ({
    name,
    query,
    webhook: webhook && new URL(webhook.url).origin,
    undelivered,
    lastError,
    createdAt: createdAt.toISOString(),
  }));
}
