import type { Json } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import { index, json, text } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet, ownId } from './columns.ts';

export type ChangeKind = 'opened' | 'changed' | 'closed' | 'reopened' | 'merged' | 'split' | 'removed';

export interface ChangeDetails {
  /** `changed`: the earlier value of each column of `jobs` that changed. */
  before?: Record<string, Json>;
  /** `merged`: the ids that now lead to this job. */
  absorbed?: string[];
  /** `split`: the job that this one was a part of. */
  from?: string;
  /** `closed`: why. */
  reason?: string;
}

/** The change log. The jobs that one transaction opens share a row; every other row is about one job. */
export const changes = jobfleet.table(
  'changes',
  {
    id: ownId(),
    kind: text().$type<ChangeKind>().notNull(),
    jobIds: int8().array().notNull(),
    details: json().$type<ChangeDetails>(),
    at: instant().notNull().defaultNow(),
    /** The cursor of the row's last job. Given after commit, since ids become visible out of order. */
    cursor: int8(),
  },
  (t) => [index().on(t.cursor), index('changes_job_index').on(sql`(${t.jobIds}[1])`)],
);
