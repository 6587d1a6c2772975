import type { JobQuery } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { index, integer, json, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet } from './columns.ts';

export interface Webhook {
  url: string;
  secret: string;
  allowHosts: string[];
}

export const savedSearches = jobfleet.table('saved_searches', {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull().unique(),
  query: json().$type<JobQuery>().notNull(),
  /** Every change up to here has been matched against the query. */
  cursor: int8(),
  webhook: json().$type<Webhook>(),
  /** Deliveries in a row that failed, and why the last one did. */
  failures: integer().notNull().default(0),
  lastError: text(),
  nextAttemptAt: instant().notNull().defaultNow(),
  createdAt: instant().notNull().defaultNow(),
});

/** Each job that a saved search has found. It is kept for good, so that nothing is announced twice. */
export const searchMatches = jobfleet.table(
  'search_matches',
  {
    searchId: uuid()
      .notNull()
      .references(() => savedSearches.id, { onDelete: 'cascade' }),
    jobId: int8().notNull(),
    foundAt: instant().notNull().defaultNow(),
    shownAt: instant(),
    /** Fixed before the first attempt, so that each retry has the same id and the same jobs. */
    deliveryId: uuid(),
    deliveredAt: instant(),
  },
  (t) => [
    primaryKey({ columns: [t.searchId, t.jobId] }),
    index('search_matches_undelivered').on(t.searchId, t.deliveryId, t.jobId).where(sql`delivered_at is null`),
  ],
);
