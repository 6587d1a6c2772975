import fc from 'fast-check';
import { expect, it } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { postings } from '../schema/index.ts';
import { transaction } from '../transaction.ts';
import { findJob, latestCursor, readChanges, rederiveAll } from './index.ts';

const writer = eachTestHasAStore();
const AT = new Date('2026-03-01');
const SOURCES = ['lever:norvik', 'https://board.example/a', 'one', 'two', 'three'];

const anyRow = fc.record({
  title: fc.constantFrom('Welder', 'Welder', 'Welder 2026', 'Welder 2027', 'Intern'),
  company: fc.constantFrom('Norvik', 'Norvik', 'Norvik Group'),
  location: fc.constantFrom('Palo Alto, CA', 'Menlo Park, CA', 'Palo Alto, CA; Austin, TX', undefined),
  applyUrl: fc.option(
    fc.constantFrom(1, 2, 3).map((id) => `https://norvik.example/?gh_jid=${id}`),
    { nil: undefined, freq: 2 },
  ),
});
const anyPosting = fc.record({
  source: fc.constantFrom(...SOURCES),
  draft: anyRow,
  row: anyRow,
  closeReason: fc.constantFrom(null, null, null, 'missing', 'withdrawn'),
});
const scenarios = (seed, numRuns) => fc.sample(fc.array(anyPosting, { minLength: 8, maxLength: 8 }), { seed, numRuns });

/** The department names a posting whatever id it was given. */
const named = (scenario) =>
  scenario.map(({ draft, row, ...rest }, n) => ({ ...rest, draft, row: { ...row, department: `D${n}` } }));
const finalState = ({ row, closeReason }) => ({ row, closeReason, closedAt: closeReason && AT });

async function conclusions() {
  const stored = await writer.db.select().from(postings);
  const namesIn = (id) => stored.filter(({ jobId }) => jobId === id).map((one) => one.row.department);
  return (await writer.jobs()).map(({ id, ...job }) => JSON.stringify([namesIn(id).sort(), job])).sort();
}

async function addEachAsItEnds(scenario) {
  for (const posting of scenario) {
    await writer.update(await writer.add(posting.source, posting.row, AT), finalState(posting));
  }
}

async function expectedOf(scenario) {
  await writer.clear();
  await addEachAsItEnds(scenario);
  const expected = await conclusions();
  await writer.clear();
  return expected;
}

it('concludes the same jobs whatever the order of arrival and of edits, and the log replays them', async () => {
  for (const scenario of scenarios(1, 8).map(named)) {
    const expected = await expectedOf(scenario);
    const mirror = new Map();
    let after = 0;
    const replay = async () => {
      for (const { cursor, kind, jobId, absorbed = [] } of await readChanges(writer.db, { after })) {
        for (const id of absorbed) mirror.delete(id);
        if (kind === 'removed') mirror.delete(jobId);
        else mirror.set(jobId, await findJob(writer.db, jobId));
        after = cursor;
      }
      expect([...mirror.values()].sort((a, b) => a.id - b.id)).toEqual(await writer.jobs());
    };
    const ids = new Map();
    for (const posting of scenario.toReversed()) {
      ids.set(posting, await writer.add(posting.source, posting.draft, AT));
      await replay();
    }
    for (const posting of scenario) {
      await writer.update(ids.get(posting), finalState(posting));
      await replay();
    }
    expect(await conclusions()).toEqual(expected);
    await rederiveAll(writer.db);
    expect(await latestCursor(writer.db)).toBe(after);
  }
});

it('concludes the same jobs when writers race', async () => {
  for (const scenario of scenarios(2, 4).map(named)) {
    const expected = await expectedOf(scenario);
    const ids = await Promise.all(scenario.map(({ source, draft }) => writer.add(source, draft, AT)));
    // Two at a time: edits that regroup each other's postings deadlock, and each deadlock costs a second.
    const editEveryOther = async (first) => {
      for (let n = first; n < ids.length; n += 2) await writer.update(ids[n], finalState(scenario[n]));
    };
    await Promise.all([0, 1].map(editEveryOther));
    expect(await conclusions()).toEqual(expected);
  }
});

it('makes one job of each vacancy that racing batches list in different orders', async () => {
  const rows = Array.from({ length: 60 }, (_, n) => ({ title: `Welder ${100 + n}`, company: 'Norvik' }));
  await Promise.all(
    SOURCES.map(async (name, n) => {
      const source = await writer.source(name);
      await transaction(writer.db, (tx) => writer.insert(tx, source, n % 2 ? rows : rows.toReversed()));
    }),
  );
  expect((await writer.jobs()).map(({ sources }) => sources.length)).toEqual(rows.map(() => SOURCES.length));
});

it('keeps both edits when two writers change different postings of one job', async () => {
  const row = { title: 'Welder', company: 'Norvik' };
  const [first, second] = [await writer.add('one', row), await writer.add('two', row)];
  await Promise.all([
    writer.update(first, { row: { ...row, department: 'Hulls' } }),
    writer.update(second, { row: { ...row, language: 'en' } }),
  ]);
  expect(await writer.jobs()).toMatchObject([{ department: 'Hulls', language: 'en' }]);
});
