import type { SchedulePlan } from '@jobfleet/core';
import { index, jsonb, text } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet } from './columns.ts';
import { sources } from './sources.ts';

/** Apart from `sources`, so that a scheduler's lock on a tick is in no harvest's way. */
export const schedules = jobfleet.table(
  'schedules',
  {
    sourceId: int8()
      .primaryKey()
      .references(() => sources.id),
    /** The target as it was given, and the address that it stands for. */
    target: text().notNull(),
    url: text().notNull(),
    plan: jsonb().$type<SchedulePlan>().notNull(),
    /** The next tick. Null while the source is paused. */
    dueAt: instant(),
    /** When it was added or resumed: a source is not stale for the time before. */
    activeSince: instant().notNull().defaultNow(),
  },
  (t) => [index().on(t.dueAt)],
);
