import { diffVersions } from '@jobfleet/harvest/extractors/diff-documents';
import { requireExtractor, summaryOf } from '@jobfleet/harvest/extractors/find-extractor';
import { rollBack } from '@jobfleet/harvest/extractors/roll-back';
import * as transfer from '@jobfleet/harvest/extractors/transfer';
import { requireAddress } from '@jobfleet/harvest/targets/read-target';
import type { Db } from '@jobfleet/store';
import { changeExtractor } from '@jobfleet/store/extractors/change-extractor';
import { lastUseOf } from '@jobfleet/store/extractors/last-use';
import * as store from '@jobfleet/store/extractors/list-extractors';
import { z } from 'zod';
import { operation } from '../operation.ts';
import { extractorInput, id, listOf, text, whole } from '../schemas/inputs.ts';
import { count, documentSchema, each, faultSchema, instant, maybeText } from '../schemas/records.ts';

const oneExtractor = z.strictObject({ id });

const identity = {
  ...each(z.string(), 'id', 'site', 'pattern'),
  version: count.nullable().describe('the current one; null when the site is to be learned anew'),
  pinned: z.boolean(),
  health: z.string().describe('ok, halted or unused'),
};
const provenance = { ...each(z.string(), 'origin', 'reason'), ...each(count, 'pages', 'faults') };
const versionSchema = z.object({
  version: count,
  ...provenance,
  rejected: z.boolean(),
  lastFault: faultSchema.nullable(),
  createdAt: instant,
  document: documentSchema,
});
const detailSchema = z
  .object({
    ...identity,
    versions: z.array(versionSchema).describe('oldest first'),
    lastUse: z.object({ ...each(z.string(), 'runId', 'url'), keptRunId: maybeText }).nullable(),
  })
  .meta({ id: 'Extractor' });

async function detailOf(db: Db, id: number) {
  return { ...(await requireExtractor(db, String(id))), lastUse: await lastUseOf(db, id) };
}

async function change(db: Db, id: number, changes: Parameters<typeof changeExtractor>[2]) {
  await changeExtractor(db, id, changes);
  return detailOf(db, id);
}

export const listExtractors = operation({
  summary: 'List extractors',
  input: z.strictObject({}),
  output: z.object({ extractors: z.array(z.object({ ...identity, ...provenance })) }),
  run: async ({ db }) => ({ extractors: (await store.listExtractors(db)).map(summaryOf) }),
});

export const getExtractor = operation({
  summary: 'One extractor, with every version and its latest fault',
  input: oneExtractor,
  output: detailSchema,
  run: ({ db }, { id }) => detailOf(db, id),
});

export const diffExtractor = operation({
  summary: 'What differs between two versions; by default, the current one and the one before',
  input: oneExtractor.extend(each(whole().optional(), 'from', 'to')),
  output: z.object({ differences: z.array(z.object({ path: z.string(), ...each(z.unknown(), 'before', 'after') })) }),
  run: async ({ db }, { id, from, to }) => ({
    differences: diffVersions(await requireExtractor(db, String(id)), from, to),
  }),
});

export const saveExtractor = operation({
  summary: 'Make an edited document the current version',
  input: oneExtractor.extend({ document: extractorInput, reason: text.default('Edited') }),
  output: detailSchema,
  async run({ db }, { id, document, reason }) {
    const { site, pattern } = await requireExtractor(db, String(id));
    await transfer.importExtractors(db, [{ site, pattern, extractor: document }], reason);
    return detailOf(db, id);
  },
});

export const rollBackExtractor = operation({
  summary: 'Go back to an earlier version, and withdraw what the later ones wrote',
  input: oneExtractor.extend({ to: whole().optional() }),
  output: z.object({ version: count.nullable(), rejected: z.array(count), withdrawn: count }),
  run: ({ db }, { id, to }) => rollBack(db, String(id), to),
});

export const pinExtractor = operation({
  summary: 'Pin or unpin an extractor; a pinned one halts its source rather than be repaired',
  input: oneExtractor.extend({ pinned: z.boolean() }),
  output: detailSchema,
  run: ({ db }, { id, pinned }) => change(db, id, { pinned }),
});

export const forgetExtractor = operation({
  summary: 'Have the site learned anew on its next run; the history is kept',
  input: oneExtractor,
  output: detailSchema,
  run: ({ db }, { id }) => change(db, id, { currentVersion: null, pinned: false }),
});

export const exportExtractors = operation({
  summary: 'Current versions, in the form that another store can import',
  input: z.strictObject({ id: listOf(id).optional().describe('all by default') }),
  output: z.array(z.object({ ...each(z.string(), 'site', 'pattern'), extractor: documentSchema })),
  run: ({ db }, input) => transfer.exportPortables(db, input.id?.map(String) ?? []),
});

export const importExtractors = operation({
  summary: 'Make each of these the current version for its site',
  input: z.strictObject({
    extractors: z.unknown().describe('an export, a preview or a bare document'),
    url: text.optional().describe('the list that a single extractor is for'),
  }),
  output: z.object(each(count, 'added', 'unchanged')),
  async run({ db }, { extractors, url }) {
    const portables = transfer.readPortables(extractors, url && requireAddress(url));
    const added = await transfer.importExtractors(db, portables, 'Imported');
    return { added, unchanged: portables.length - added };
  },
});
