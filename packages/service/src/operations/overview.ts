import { dailyCounts } from '@jobfleet/store/overview/daily-counts';
import { troubledRunIds } from '@jobfleet/store/overview/troubled-runs';
import { workload } from '@jobfleet/store/overview/workload';
import { findRuns } from '@jobfleet/store/runs/list-runs';
import { z } from 'zod';
import { operation } from '../operation.ts';
import { whole } from '../schemas/inputs.ts';
import { count, each, runSchema } from '../schemas/records.ts';

const SHOWN_TROUBLES = 50;

export const getOverview = operation({
  summary: 'What is under way, and what needs a person',
  input: z.strictObject({}),
  output: z.object({
    ...each(count, 'sources', 'runningRuns'),
    pages: z.object(each(count, 'pending', 'queued', 'leased')),
    attention: z
      .object({ total: count, runs: z.array(runSchema) })
      .describe('sources whose latest run stopped short or was interrupted, newest first'),
  }),
  async run({ db }) {
    const [load, troubled] = await Promise.all([workload(db), troubledRunIds(db)]);
    const runs = await findRuns(db, troubled.slice(0, SHOWN_TROUBLES));
    return { ...load, attention: { total: troubled.length, runs } };
  },
});

export const getHistory = operation({
  summary: "Jobs opened and closed each day, with sources' first harvests counted apart",
  input: z.strictObject({ days: whole(1, 366).default(30) }),
  output: z.object({
    days: z.array(z.object({ date: z.iso.date(), ...each(count, 'opened', 'firstHarvest', 'closed', 'open') })),
  }),
  run: async ({ db }, { days }) => ({ days: await dailyCounts(db, days) }),
});
