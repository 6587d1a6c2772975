import { UsageError } from '@jobfleet/core';
import { applySources as apply } from '@jobfleet/harvest/sources/apply-sources';
import { parseSourcesFile } from '@jobfleet/harvest/sources/sources-file';
import { z } from 'zod';
import { operation } from '../operation.ts';
import { count, each } from '../schemas/records.ts';

export const applySources = operation({
  summary: 'Make the schedules match a list in YAML, or change nothing',
  input: z.strictObject({
    yaml: z.string().describe('the text of a sources file'),
    prune: z.boolean().optional().describe('remove the scheduled sources that the list does not name'),
  }),
  output: z.object({
    sources: z.array(z.object(each(z.string(), 'id', 'name', 'change'))),
    unlisted: count.describe('scheduled sources that the list does not name'),
  }),
  async run({ db, settings }, { yaml, prune }) {
    const entries = parseSourcesFile(yaml, 'The list', settings);
    const asked = entries.flatMap(({ plan }) => plan.options.allowHosts ?? []);
    const beyond = asked.find((host) => !settings.allowHosts.includes(host));
    if (beyond) throw new UsageError(`The list allows ${beyond}, which only the server's own --allow-host can do.`);
    const { scheduled, unlisted } = await apply(db, entries, { prune });
    return { sources: scheduled.map(({ id, name, change }) => ({ id: String(id), name, change })), unlisted };
  },
});
