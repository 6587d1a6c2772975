import { integer, jsonb, text } from 'drizzle-orm/pg-core';
import { instant, jobfleet } from './columns.ts';

export const ROLES = ['scheduler', 'worker', 'server'] as const;
export type Role = (typeof ROLES)[number];

/** The heartbeats of long-running processes. They are for people: no work depends on them. */
export const processes = jobfleet.table('processes', {
  /** The name that it also has on its leases. */
  id: text().primaryKey(),
  roles: text().array().$type<Role[]>().notNull(),
  host: text().notNull(),
  pid: integer().notNull(),
  version: text().notNull(),
  /** Those of its own breakers that are not closed. */
  breakers: jsonb().$type<{ name: string; phase: 'open' | 'half_open' }[]>().notNull(),
  startedAt: instant().notNull().defaultNow(),
  seenAt: instant().notNull().defaultNow(),
});
