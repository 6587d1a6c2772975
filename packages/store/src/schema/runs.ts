import type { RunOptions, RunStatus, StopReason, Via } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet, ownId } from './columns.ts';
import { sources } from './sources.ts';

const counter = () => integer().notNull().default(0);

export const runs = jobfleet.table(
  'runs',
  {
    id: ownId(),
    sourceId: int8()
      .notNull()
      .references(() => sources.id),
    /** The source's run before this one, whose pages show what has not changed. */
    previousRunId: int8(),
    url: text().notNull(),
    options: jsonb().$type<RunOptions>().notNull(),
    /** Started by hand, so it goes ahead of bulk work. */
    urgent: boolean().notNull(),
    status: text().$type<RunStatus>().notNull().default('running'),
    stopReason: text().$type<StopReason>(),
    message: text(),
    resumable: boolean().notNull().default(false),
    via: text().$type<Via>(),
    /** What read its latest page, and whether anything else read an earlier one. */
    reader: text(),
    mixedReaders: boolean().notNull().default(false),
    extractorId: int8(),
    extractorVersion: integer(),
    /** False once something makes absence from this run no evidence. */
    countsMisses: boolean().notNull().default(true),
    pages: counter(),
    failedPages: counter(),
    detailPages: counter(),
    browserPages: counter(),
    modelCalls: counter(),
    rows: counter(),
    claimedTotal: integer(),
    added: counter(),
    closed: counter(),
    /** Failed requests since its last good page, and when the first of them was. */
    faults: counter(),
    failingSince: instant(),
    /** Set when the run belongs to one waiting command: it rests once that command stops renewing this. */
    attendedUntil: instant(),
    progressAt: instant().notNull().defaultNow(),
    deadline: instant().notNull(),
    startedAt: instant().notNull().defaultNow(),
    endedAt: instant(),
  },
  (t) => [
    index().on(t.sourceId, t.id),
    index().on(t.endedAt),
    uniqueIndex('runs_one_unfinished').on(t.sourceId).where(sql`status in ('running', 'awaiting_human')`),
  ],
);
