import { EXPORT_FORMATS, type ExportFormat, streamExport } from '@jobfleet/export';
import { latestCursor } from '@jobfleet/store/jobs/change-log';
import { type FeedEntry, listChanges as feed } from '@jobfleet/store/query/change-feed';
import { jobQuerySchema } from '@jobfleet/store/query/index';
import { z } from 'zod';
import { Download } from '../download.ts';
import { operation } from '../operation.ts';
import { text, whole } from '../schemas/inputs.ts';
import { changeSchema, count, jobSchema } from '../schemas/records.ts';

export const exportJobs = operation({
  summary: 'Every match, or each of their postings, as a file',
  input: jobQuerySchema.extend({
    format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]).default('csv'),
    of: z.enum(['jobs', 'postings']).default('jobs'),
  }),
  output: Object.values(EXPORT_FORMATS).map(({ contentType }) => contentType),
  run: async ({ db }, { format, of, ...query }) =>
    new Download(`${of}.${format}`, await streamExport(db, { format, of, query })),
});

export const listChanges = operation({
  summary: 'What has happened to jobs after a cursor, oldest first',
  input: z.strictObject({
    after: whole(0).default(0).describe('the cursor of an export, or of the answer before'),
    limit: whole(1, 1000).default(100),
    type: text.optional().describe('record type; job by default'),
  }),
  output: z.object({
    changes: z.array(changeSchema.extend({ cursor: count, job: jobSchema.nullable() })),
    cursor: count.describe('the next "after"'),
    more: z.boolean(),
  }),
  async run({ db }, request) {
    const latest = await latestCursor(db);
    const changes: FeedEntry[] = [];
    for await (const change of feed(db, request)) changes.push(change);
    const last = changes.at(-1)?.cursor ?? request.after;
    const more = changes.length === request.limit && last < latest;
    return { changes, cursor: more ? last : Math.max(last, latest), more };
  },
});
