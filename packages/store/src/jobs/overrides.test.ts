import { UsageError } from '@jobfleet/core';
import { describe, expect, it } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { explainJob, listEmployerAliases, mergeJobs, rederiveAll, setEmployerAlias, splitJob } from './index.ts';

const writer = eachTestHasAStore();
const welder = { title: 'Welder', company: 'Norvik', location: 'Leeds, UK' };

describe('mergeJobs', () => {
  it('joins what the rules forbid, through edits and rederiving, and both ids stay valid', async () => {
    await writer.add('lever:norvik', welder);
    const other = await writer.add('lever:norvik', { title: 'Rigger' });
    expect(await mergeJobs(writer.db, ['2', '1'])).toBe('1');
    await writer.update(other, { row: { title: 'Fitter' } });
    await rederiveAll(writer.db);
    const { job, postings, history } = await explainJob(writer.db, other);
    expect(job.id).toBe(1);
    expect(postings).toMatchObject([
      { title: 'Welder', why: null },
      { title: 'Fitter', reason: 'manual', why: 'joined by hand' },
    ]);
    expect(history[0].kind).toBe('opened');
    expect(history).toContainEqual(expect.objectContaining({ kind: 'merged', absorbed: ['2'] }));
  });

  it('refuses an unknown id and a private record', async () => {
    await writer.source('inbox', { profile: 'me' });
    for (const source of ['sheet', 'inbox']) await writer.add(source, welder);
    await expect(mergeJobs(writer.db, [1, 'x'])).rejects.toThrow('There is no job "x"');
    await expect(mergeJobs(writer.db, [1, 2])).rejects.toThrow('2 is private');
  });
});

describe('splitJob', () => {
  it('parts one posting for good, and a later copy does not bridge the parts', async () => {
    for (const source of ['one', 'two', 'three']) await writer.add(source, welder);
    expect(await splitJob(writer.db, 1, ['1'])).toEqual(['2', '1']);
    await writer.add('four', welder);
    await rederiveAll(writer.db);
    expect(await writer.groups()).toEqual([[1], [2, 3], [4]]);
  });

  it('parts all postings by default, and the latest verdict stands', async () => {
    for (const source of ['one', 'two', 'three']) await writer.add(source, welder);
    expect(await splitJob(writer.db, 3)).toEqual(['1', '2', '3']);
    await mergeJobs(writer.db, [1, 3]);
    expect(await writer.groups()).toEqual([[1, 3], [2]]);
    await splitJob(writer.db, 1);
    expect(await writer.groups()).toEqual([[1], [2], [3]]);
  });

  it("refuses a job of one posting, and another job's posting", async () => {
    await writer.add('one', welder);
    await expect(splitJob(writer.db, 1)).rejects.toThrow('nothing to split');
    await writer.add('two', welder);
    await expect(splitJob(writer.db, 1, [9])).rejects.toThrow(UsageError);
  });
});

describe('setEmployerAlias', () => {
  it('matches stored and later postings under the one name, until it is removed', async () => {
    await writer.add('one', { ...welder, company: 'NVK Ltd' });
    await writer.add('two', welder);
    expect(await setEmployerAlias(writer.db, 'nvk', 'Norvik')).toEqual({ opened: 0, merged: 1 });
    await writer.add('three', { ...welder, company: 'NVK' });
    expect(await writer.jobs()).toMatchObject([{ company: 'Norvik', sources: { length: 3 } }]);
    await setEmployerAlias(writer.db, 'NVK', null);
    expect(await writer.groups()).toEqual([[1, 3], [2]]);
  });

  it('follows a chain of renamings, and can turn one round', async () => {
    await writer.add('one', { ...welder, company: 'Old Yard' });
    await setEmployerAlias(writer.db, 'Old Yard', 'NVK');
    await setEmployerAlias(writer.db, 'NVK', 'Norvik');
    await setEmployerAlias(writer.db, 'Dock Co', 'NVK');
    expect(await writer.jobs()).toMatchObject([{ company: 'Norvik' }]);
    await setEmployerAlias(writer.db, 'Norvik', 'NVK');
    expect(new Set((await listEmployerAliases(writer.db)).map(({ name }) => name))).toEqual(new Set(['NVK']));
    expect(await writer.jobs()).toMatchObject([{ company: 'NVK' }]);
  });
});
