// The ways in which a service loses jobs, or invents them, without an error. Workday's have a file of their own.
import { ats, faults, jsonReply, makeBoard } from '@jobfleet/practice';
import { describe, expect, it } from 'vitest';
import { collect, fetchFrom, open, walk, withDetail, wrap } from '../../test/walk.ts';
import { boardFromUrl, guessBoards, providerOf } from '../index.ts';

const practice = makeBoard(64);
const whole = { rows: { length: 64 }, ended: true };

/** Changes the text of every reply. */
function rewrite(hosts, change) {
  return wrap(hosts, (handler) => async (request) => {
    const reply = await handler(request);
    return { ...reply, body: change(reply.body) };
  });
}

async function identify(hosts, board) {
  const { request, read } = providerOf(board).identify;
  return read(await fetchFrom(hosts, request(board)), board);
}

describe('a feed that is off', () => {
  it.each(['ashby', 'eightfold', 'gem', 'join', 'phenom', 'rippling', 'successfactors', 'workable'])(
    "gives way to %s's other list, which has the same ids",
    async (provider) => {
      const fallback = await collect(ats[provider], { ...practice, feedOff: true });
      expect(fallback).toMatchObject(whole);
      const preferred = await collect(ats[provider], practice);
      expect(fallback.requests).not.toEqual(preferred.requests);
      expect(fallback.rows.map((row) => row.externalId)).toEqual(preferred.rows.map((row) => row.externalId));
    },
  );

  it.each(['eightfold', 'workable'])('leaves %s a way to the text', async (provider) => {
    const { hosts, board, rows } = await collect(ats[provider], { ...practice, feedOff: true });
    expect((await withDetail(hosts, board, rows[0])).description).toContain(practice.jobs[0].description);
  });

  it('is refused, not empty, once Recruitee wants a key', async () => {
    await expect(collect(ats.recruitee, { ...practice, feedOff: true })).rejects.toMatchObject({ fault: 'refused' });
  });
});

it.each(['ashby', 'personio', 'rippling', 'workable'])(
  'keeps both places of a %s job, in one row',
  async (provider) => {
    const { hosts, board } = await open(ats[provider], { ...makeBoard(2), alsoIn: 'Spain' });
    const { rows } = providerOf(board).read(await fetchFrom(hosts, providerOf(board).start(board)), board);
    expect(rows.map((row) => row.location.split('; ')[1])).toEqual(['Spain', 'Spain']);
  },
);

it.each(['bamboohr', 'breezy', 'jazzhr', 'jobvite', 'personio'])(
  "sees a dead %s board's redirect, and not the page that it leads to",
  async (provider) => {
    const { board } = await open(ats[provider], practice);
    await expect(walk(ats[provider].hosts([]), board)).rejects.toThrow(/answered 30\d: there is no such board/);
  },
);

describe('page sizes', () => {
  it('advances by the ten rows that Eightfold gives', async () => {
    const { requests } = await collect(ats.eightfold, makeBoard(25));
    expect(requests.map(({ url }) => new URL(url).searchParams.get('start'))).toEqual(['0', '10', '20']);
  });

  it('takes a blank SmartRecruiters page short of the total for no end', async () => {
    const { hosts, board } = await open(ats.smartrecruiters, makeBoard(250));
    const blank = () => () => jsonReply({ totalFound: 250, content: [] });
    const throttled = wrap(
      hosts,
      faults.where((url) => url.search.includes('offset=100'), blank),
    );
    expect(await walk(throttled, board)).toMatchObject({ rows: { length: 100 }, ended: false });
  });
});

describe('Teamtailor', () => {
  it('follows next_url, but never to another host', async () => {
    const { hosts, board } = await open(ats.teamtailor, makeBoard(150));
    const astray = rewrite(hosts, (body) =>
      body.replace(/"next_url":"https:\/\/[^/]+/, '"next_url":"https://other.example'),
    );
    expect(await walk(astray, board)).toMatchObject({ rows: { length: 150 }, requests: { length: 2 }, ended: true });
  });

  it('asks for another try after a 400', async () => {
    const { hosts, board } = await open(ats.teamtailor, practice);
    await expect(walk(wrap(hosts, faults.status(400)), board)).rejects.toMatchObject({ fault: 'passing' });
  });
});

describe('Oracle', () => {
  const huge = makeBoard(10_400);

  it('is split by category past row 10,000', async () => {
    expect(await collect(ats.oracle, huge)).toMatchObject({ rows: { length: 10_400 }, ended: true, capped: false });
  });

  it('stops at row 10,000 and says so when it has no categories', async () => {
    const result = await collect(ats.oracle, { ...huge, jobs: huge.jobs.map((job) => ({ ...job, department: '' })) });
    expect(result).toMatchObject({ rows: { length: 10_000 }, capped: true, claimedTotal: 10_400 });
  });

  it('takes the site number from the URL when it is there', async () => {
    const board = boardFromUrl(ats.oracle.boardUrl(practice.slug).replace('Careers', 'CX_1'));
    expect(await walk(ats.oracle.hosts([practice]), board)).toMatchObject({ ...whole, requests: { length: 1 } });
  });

  it('takes 200 with no items for a job that is gone', async () => {
    const { hosts, board, rows } = await collect(ats.oracle, practice);
    await expect(withDetail(hosts, board, { ...rows[0], externalId: '1' })).rejects.toMatchObject({ fault: 'gone' });
  });
});

describe('Lever', () => {
  it('identifies the filled EU board and not its empty global namesake', async () => {
    const hosts = { ...ats.lever.hosts([{ ...practice, jobs: [] }]), ...ats['lever-eu'].hosts([practice]) };
    const guesses = guessBoards(practice.company).filter(
      ({ name }) => name.match(/^lever.*:(.*)/)?.[1] === practice.slug,
    );
    expect(await Promise.all(guesses.map((board) => identify(hosts, board)))).toEqual([
      null,
      { company: practice.company },
    ]);
  });

  it('tries a name in lower case when it is unknown as typed', async () => {
    const board = boardFromUrl(ats.lever.boardUrl(practice.slug.toUpperCase()));
    expect(await walk(ats.lever.hosts([practice]), board)).toMatchObject(whole);
  });
});

describe('SuccessFactors', () => {
  it('asks each locale of a site that renders no rows', async () => {
    expect(await collect(ats.successfactors, { ...practice, feedOff: true, scripted: true })).toMatchObject(whole);
  });

  it('pages a board whose feed would be too large', async () => {
    const { rows, requests } = await collect(ats.successfactors, makeBoard(3010));
    expect(rows).toHaveLength(3010);
    expect(requests.filter(({ url }) => url.endsWith('.xml'))).toEqual([]);
  });

  it('refuses XML that nests without end', async () => {
    const { hosts, board } = await open(ats['successfactors-classic'], practice);
    await expect(
      walk(
        rewrite(hosts, () => '<a>'.repeat(500_000)),
        board,
      ),
    ).rejects.toThrow('nests too deeply');
  });
});

describe('Dayforce', () => {
  it('tries en-US when the culture in the URL gives no jobs', async () => {
    const board = boardFromUrl(ats.dayforce.boardUrl(practice.slug).replace('en-US', 'en-GB'));
    expect(await walk(ats.dayforce.hosts([practice]), board)).toMatchObject(whole);
  });

  it('still searches when it gets no token', async () => {
    const { hosts, board } = await open(ats.dayforce, practice);
    const tokenless = wrap(
      hosts,
      faults.where((url) => url.pathname.endsWith('csrf'), faults.status(404)),
    );
    await expect(walk(tokenless, board)).rejects.toThrow('jobposting/search answered 403');
  });
});

it('asks iCIMS again when it serves the wrong page', async () => {
  const { hosts, board } = await open(ats.icims, practice);
  const muddled = rewrite(hosts, (body) => body.replace('Page 3 of', 'Page 2 of'));
  await expect(walk(muddled, board)).rejects.toMatchObject({ fault: 'passing' });
});

it('gives no job the place of another when a Jobvite theme puts them all in one row', async () => {
  const { hosts, board } = await open(ats.jobvite, makeBoard(3));
  const { rows } = await walk(
    rewrite(hosts, (body) => body.replaceAll('</tr><tr>', '')),
    board,
  );
  expect(rows.map(({ location }) => location)).toEqual([undefined, undefined, undefined]);
});

it('takes a closed JazzHR account for gone', async () => {
  const { hosts, board } = await open(ats.jazzhr, makeBoard(0));
  const closed = rewrite(hosts, (body) => body.replace('Career Page', 'Inactive Career Page'));
  await expect(walk(closed, board)).rejects.toMatchObject({ fault: 'gone' });
});

it("keeps Comeet's token out of error messages", async () => {
  const board = boardFromUrl('https://www.comeet.co/careers-api/2.0/company/A1.00B/positions?token=SECRET');
  const error = await walk(wrap(ats.comeet.hosts([]), faults.status(404)), board).catch(String);
  expect(error).toMatch(/positions answered 404/);
  expect(error).not.toContain('SECRET');
});

describe('a guessed board', () => {
  it.each(['join', 'smartrecruiters', 'teamtailor', 'workable'])(
    'is not trusted when %s has it dormant',
    async (provider) => {
      const { hosts, board } = await open(ats[provider], makeBoard(0));
      expect(await identify(hosts, board)).toBeNull();
    },
  );

  it('is not trusted when it holds only a Recruitee sample', async () => {
    const jobs = [{ ...practice.jobs[0], title: 'Senior Marketer (Sample)' }];
    const { hosts, board } = await open(ats.recruitee, { ...practice, jobs });
    expect(await identify(hosts, board)).toBeNull();
  });
});
