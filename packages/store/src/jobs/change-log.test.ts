import { expect, it } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { transaction } from '../transaction.ts';
import { latestCursor, readChanges } from './index.ts';

const writer = eachTestHasAStore();

it('pages through the jobs that one transaction opened', async () => {
  const source = await writer.source('sheet');
  const rows = ['Welder', 'Rigger', 'Fitter'].map((title) => ({ title }));
  expect(await latestCursor(writer.db)).toBe(0);
  await transaction(writer.db, (tx) => writer.insert(tx, source, rows));
  expect(await readChanges(writer.db, { after: 1, limit: 1 })).toEqual([
    { cursor: 2, kind: 'opened', jobId: '2', at: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  expect(await readChanges(writer.db, { after: await latestCursor(writer.db) })).toEqual([]);
});

it('keeps the earlier values of what changed', async () => {
  const id = await writer.add('sheet', { title: 'Welder', location: 'Leeds' });
  await writer.update(id, { row: { title: 'Hull Welder', location: 'Leeds', department: 'Yard' } });
  const [, change] = await readChanges(writer.db);
  expect([change.kind, change.before]).toEqual(['changed', { title: 'Welder', department: null }]);
});

it('does not skip a writer that started first and commits last', async () => {
  const source = await writer.source('slow');
  const after = await transaction(writer.db, async (tx) => {
    await writer.insert(tx, source, [{ title: 'Welder' }]);
    await writer.add('quick', { title: 'Rigger' });
    expect(await readChanges(writer.db)).toMatchObject([{ jobId: '2' }]);
    return latestCursor(writer.db);
  });
  expect(await readChanges(writer.db, { after })).toMatchObject([{ cursor: 2, jobId: '1' }]);
});
