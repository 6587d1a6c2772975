import type { Detail, Row } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { index, integer, json, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet, ownId } from './columns.ts';

/** `withdrawn` postings were written by a rejected extractor, and belong to no job. */
export type CloseReason = 'missing' | 'gone' | 'filled' | 'expired' | 'unconfirmed' | 'retired' | 'withdrawn';

/** What one source said about one vacancy, kept as it said it. Never deleted. */
export const postings = jobfleet.table(
  'postings',
  {
    id: ownId(),
    sourceId: int8().notNull(),
    /** Its identity within the source. */
    key: text().notNull(),
    /** A job has the id of its oldest posting, so the id of a merged job still leads here. */
    jobId: int8().notNull(),
    mergeReason: text(),
    /** Stored as text, not jsonb: it is only ever read whole, and writing it is the hot path. */
    row: json().$type<Row>().notNull(),
    /** Of the fields of `row` that count as a change. */
    hash: text().notNull(),
    /** When `row` was read: the anchor of its relative dates. */
    readAt: instant().notNull(),
    detail: json().$type<Detail>(),
    detailAt: instant(),
    /** The run and reader version that wrote `row`. */
    runId: int8(),
    reader: text(),
    seenRunId: int8(),
    /** Complete runs in a row that did not list it. */
    misses: integer().notNull().default(0),
    /** When its own page was last due to be asked whether it is over. */
    checkedAt: instant(),
    firstSeenAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
    closedAt: instant(),
    closeReason: text().$type<CloseReason>(),
  },
  (t) => [
    uniqueIndex().on(t.sourceId, t.key),
    index().on(t.jobId),
    index().on(t.firstSeenAt).where(sql`closed_at is null`),
  ],
);
