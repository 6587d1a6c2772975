import { ReadError } from '@jobfleet/core';
import { ats, faults, jsonReply, makeBoard } from '@jobfleet/practice';
import { describe, expect, it } from 'vitest';
import { collect, fetchFrom, open, walk, withDetail, wrap } from '../test/walk.ts';
import { boardFromUrl, PROVIDERS, providerOf } from './index.ts';

// More than any provider's page holds, and not a round number.
const practice = makeBoard(233);
const titlesOf = (jobs) => jobs.map(({ title }) => title).sort();

/** These services answer an empty board as they do a wrong request, so its pages are left to decide. */
const CANNOT_PROVE_EMPTY = ['dayforce'];

const WRONG_REPLIES = {
  'an object of other fields': jsonReply({ message: 'Hello' }),
  'a list of other things': jsonReply([{ colour: 'red' }]),
  null: jsonReply(null),
  'a page that lists nothing': { body: '<!doctype html><html><title>Maintenance</title><p>Back soon</p></html>' },
  'an empty body': { body: '' },
};

it('has a practice server for every provider', () => {
  expect(Object.keys(ats)).toEqual(expect.arrayContaining(PROVIDERS.map(({ id }) => id)));
});

describe.each(Object.entries(ats))('%s', (prefix, server) => {
  it('reads every job of a long board, and proves its end', async () => {
    const { rows, ended, capped, claimedTotal } = await collect(server, practice);
    expect(titlesOf(rows)).toEqual(titlesOf(practice.jobs));
    expect({ ended, capped }).toEqual({ ended: true, capped: false });
    expect([0, practice.jobs.length]).toContain(claimedTotal);
  });

  it('reads a board of one job', async () => {
    const { rows, ended } = await collect(server, makeBoard(1));
    expect({ rows: rows.length, ended }).toEqual({ rows: 1, ended: true });
  });

  it('gives each row an id, a link and a place, and neither blanks nor tokens', async () => {
    const { rows } = await collect(server, practice);
    for (const [at, row] of rows.entries()) {
      expect(row).toMatchObject({ externalId: expect.any(String), url: expect.stringMatching(/^https:\/\//) });
      expect(row.location).toContain(practice.jobs[at].city);
      expect(Object.values(row).every(Boolean)).toBe(true);
    }
    expect(JSON.stringify(rows)).not.toContain('TOKEN');
  });

  it("finds a job's text in the list, a detail request or the job's page", async () => {
    const { hosts, board, rows } = await collect(server, makeBoard(3));
    const row = await withDetail(hosts, board, rows[0]);
    const fromPage = !row.description && providerOf(board).detailOnPage;
    const text = fromPage ? (await fetchFrom(hosts, { url: row.url })).text : row.description;
    expect(text).toContain(`<p>Join ${practice.company} in ${practice.jobs[0].city}`);
  });

  it('names the board by its provider, and the same from its own page and its jobs', async () => {
    const { board, rows } = await collect(server, makeBoard(1));
    expect(board.name).toMatch(new RegExp(`^${prefix}:[^A-Z]+$`));
    expect(JSON.parse(JSON.stringify(board))).toEqual(board);
    // A board on the employer's domain is known by its page, and Workable's short links name no account.
    for (const url of [board.url, rows[0].url]) expect(boardFromUrl(url)?.name ?? board.name).toBe(board.name);
  });

  it('tells an empty board from an unknown one', async () => {
    const { hosts, board } = await open(server, makeBoard(0));
    const empty = expect(walk(hosts, board));
    if (CANNOT_PROVE_EMPTY.includes(prefix)) await empty.rejects.toMatchObject({ fault: 'gone' });
    else await empty.resolves.toMatchObject({ rows: [], ended: true });
    // A Workday pod that is down answers as it does for an unknown tenant.
    const fault = prefix === 'workday' ? 'passing' : 'gone';
    await expect(walk(server.hosts([]), board)).rejects.toMatchObject({ fault });
  });

  it.each(Object.entries(WRONG_REPLIES))('takes %s for an error, not an empty board', async (_name, reply) => {
    const { hosts, board } = await open(server, practice);
    await expect(
      walk(
        wrap(hosts, () => () => reply),
        board,
      ),
    ).rejects.toBeInstanceOf(ReadError);
  });

  it('never passes off replies that were cut in half as the whole board', async () => {
    const { hosts, board } = await open(server, practice);
    const halved = wrap(hosts, (handler) => async (request) => {
      const reply = await handler(request);
      return { ...reply, body: reply.body.slice(0, reply.body.length / 2) };
    });
    await expect(walk(halved, board)).rejects.toBeInstanceOf(ReadError);
  });

  it('reports a feed that wants a key as refused', async () => {
    const { hosts, board } = await open(server, practice);
    await expect(walk(wrap(hosts, faults.status(401)), board)).rejects.toMatchObject({ fault: 'refused' });
  });
});

describe.each(PROVIDERS.filter(({ guess }) => guess))('identifying a guess at $id', (provider) => {
  async function identify(boards) {
    const [board] = provider.guess(practice.slug);
    const response = await fetchFrom(ats[provider.id].hosts(boards), provider.identify.request(board));
    return provider.identify.read(response, board);
  }

  it("gives the board's own company name", async () => {
    expect(await identify([practice])).toMatchObject({ company: practice.company });
  });

  it('gives nothing for an unknown board', async () => {
    expect(await identify([])).toBeNull();
  });
});
