import { boolean, integer, json, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet } from './columns.ts';

/** What matching knows of each posting, so that comparing with it needs no parsing of its row. */
export const matchFacts = jobfleet.table('match_facts', {
  postingId: int8().primaryKey(),
  facts: json().notNull(),
  firstHarvest: boolean().notNull(),
});

/** A block: the postings that share a key, and so may be one job. Its row is also the lock on them. */
export const matchKeys = jobfleet.table('match_keys', {
  key: int8().primaryKey(),
  /** Each is a posting's id, with a hash of its area in the low bits. */
  entries: int8().array().notNull(),
  /** The one site whose own ids tell all these postings apart; null when they must be compared. */
  site: integer(),
});

/** A person's word that two postings are one job, or are not. Each pair is stored in both directions. */
export const mergeOverrides = jobfleet.table(
  'merge_overrides',
  {
    postingId: int8().notNull(),
    otherId: int8().notNull(),
    same: boolean().notNull(),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [primaryKey({ columns: [t.postingId, t.otherId] })],
);

export const employerAliases = jobfleet.table('employer_aliases', {
  /** The matching key of `alias`. */
  key: text().primaryKey(),
  alias: text().notNull(),
  name: text().notNull(),
});
