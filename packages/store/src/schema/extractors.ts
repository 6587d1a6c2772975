import type { Row } from '@jobfleet/core';
import { boolean, integer, json, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, int8, jobfleet, ownId } from './columns.ts';

export const extractors = jobfleet.table(
  'extractors',
  {
    id: ownId(),
    site: text().notNull(),
    pattern: text().notNull(),
    /** Null until one is learned. */
    currentVersion: integer(),
    /** A pinned extractor is never repaired. */
    pinned: boolean().notNull().default(false),
    /** One worker at a time may learn. */
    learningUntil: instant(),
  },
  (t) => [uniqueIndex().on(t.site, t.pattern)],
);

export type ExtractorOrigin = 'structure' | 'model' | 'user';

export const extractorVersions = jobfleet.table(
  'extractor_versions',
  {
    extractorId: int8()
      .notNull()
      .references(() => extractors.id),
    version: integer().notNull(),
    /** Not jsonb, which would reorder the keys of a document that people read. */
    document: json().notNull(),
    /** The fingerprint of a page that it read well. */
    shape: json(),
    origin: text().$type<ExtractorOrigin>().notNull(),
    reason: text().notNull(),
    faults: integer().notNull().default(0),
    lastFault: json().$type<{ rule: string; message: string; samples: Row[] }>(),
    rejectedAt: instant(),
    createdAt: instant().notNull().defaultNow(),
  },
  (t) => [primaryKey({ columns: [t.extractorId, t.version] })],
);
