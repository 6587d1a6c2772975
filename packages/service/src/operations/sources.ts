import * as sources from '@jobfleet/harvest/sources/index';
import { z } from 'zod';
import { operation } from '../operation.ts';

export const listSources = operation({
  summary: 'List sources',
  input: z.strictObject({}),
  output: z.object({ sources: z.array(z.object({ id: z.string(), name: z.string() })) }),
  run: async ({ db }) => ({ sources: await sources.listSources(db) }),
});
