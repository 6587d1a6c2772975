import { index, json, text } from 'drizzle-orm/pg-core';
import { instant, jobfleet } from './columns.ts';

export interface StoredReply {
  text: string;
  cutOff: boolean;
}

/** What a model answered, redacted. Of the question there is only a hash. */
export const modelReplies = jobfleet.table(
  'model_replies',
  {
    key: text().primaryKey(),
    /** Not jsonb, which refuses some characters that a model can write. */
    reply: json().$type<StoredReply>().notNull(),
    usedAt: instant().notNull().defaultNow(),
  },
  (t) => [index().on(t.usedAt)],
);
