import type { PageRequest, StopReason } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { index, integer, json, real, smallint, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet, ownId } from './columns.ts';

/** A page waits in Postgres, is offered to the queue, is leased by one worker, and ends. */
export type PageState = 'pending' | 'queued' | 'leased' | 'done' | 'failed';

export const pages = jobfleet.table(
  'pages',
  {
    id: ownId(),
    runId: int8().notNull(),
    kind: text().$type<'list' | 'detail' | 'check'>().notNull(),
    /** The posting whose own page this is. */
    postingId: int8(),
    lane: text().$type<'http' | 'browser'>().notNull(),
    gate: text().notNull(),
    /** Lower goes first; then the lower turn, so that one run's thousandth page waits behind another's first. */
    priority: smallint().notNull(),
    turn: integer().notNull(),
    request: json().$type<PageRequest>().notNull(),
    requestKey: text().notNull(),
    /** What the pipeline knew when it planned the page. */
    context: json().notNull(),
    state: text().$type<PageState>().notNull().default('pending'),
    /** Rises each time that the page is queued. Only the holder of the current one can commit. */
    epoch: integer().notNull().default(0),
    attempts: smallint().notNull().default(0),
    /** Leases that ran out. */
    losses: smallint().notNull().default(0),
    dueAt: instant().notNull().defaultNow(),
    leaseUntil: instant(),
    worker: text(),
    rows: integer(),
    /** What the page gave, so that the next run need not read it again if it is unchanged. */
    memo: json(),
    stopReason: text().$type<StopReason>(),
    message: text(),
  },
  (t) => [
    uniqueIndex().on(t.runId, t.requestKey),
    index('pages_pending').on(t.gate, t.priority, t.turn, t.id).where(sql`state = 'pending'`),
    index('pages_out').on(t.gate).where(sql`state in ('queued', 'leased')`),
    index('pages_open').on(t.runId).where(sql`state in ('pending', 'queued', 'leased')`),
  ],
);

/** One for each host or provider, shared by the whole fleet. */
export const gates = jobfleet.table('gates', {
  key: text().primaryKey(),
  /** No request passes before this. */
  nextAt: instant().notNull().defaultNow(),
  crawlDelayMs: real().notNull().default(0),
  /** The gap between requests, and how many pages may be out at once, as of the last request. */
  spacingMs: real().notNull().default(0),
  width: smallint().notNull().default(1),
  /** The longer gap that is kept after a 429 or 503, and shrinks with each good reply. */
  slowMs: real().notNull().default(0),
  /** Its breaker: closed while `openUntil` is null, and on trial once that has passed. */
  failures: integer().notNull().default(0),
  trials: integer().notNull().default(0),
  openUntil: instant(),
  /** When the breaker ceased to be closed, and the latest failure. */
  openedAt: instant(),
  fault: text(),
  /** Its latest good reply while it was not healthy. */
  answeredAt: instant(),
});

export const robots = jobfleet.table('robots', {
  origin: text().primaryKey(),
  text: text().notNull(),
  fetchedAt: instant().notNull().defaultNow(),
});

/** A page that failed validation, kept for inspection. */
export const artefacts = jobfleet.table('artefacts', {
  runId: int8().primaryKey(),
  url: text().notNull(),
  text: text().notNull(),
  keptAt: instant().notNull().defaultNow(),
});
