import { ats, faults, jsonReply, makeBoard } from '@jobfleet/practice';
import { describe, expect, it } from 'vitest';
import { collect, open, walk, withDetail, wrap } from '../../test/walk.ts';

const large = makeBoard(3100);
const bodiesOf = (requests) => requests.map(({ body }) => JSON.parse(body));
const withJobs = (change) => ({ ...large, jobs: large.jobs.map((job, at) => ({ ...job, ...change(at) })) });

describe('paging', () => {
  it("keeps the first page's total, since later pages say 0, and never asks past it", async () => {
    const { rows, requests, ended } = await collect(ats.workday, makeBoard(100));
    expect(bodiesOf(requests).map(({ offset }) => offset)).toEqual([0, 20, 40, 60, 80]);
    expect({ rows: rows.length, ended }).toEqual({ rows: 100, ended: true });
  });

  it('pages straight through a total above 2,000', async () => {
    const { rows, requests, capped } = await collect(ats.workday, { ...makeBoard(2500), uncapped: true });
    expect({ rows: rows.length, requests: requests.length, capped }).toEqual({
      rows: 2500,
      requests: 125,
      capped: false,
    });
  });

  it('ends when the total counts a few postings that are never served', async () => {
    const { rows, ended, claimedTotal } = await collect(ats.workday, { ...makeBoard(31), unserved: 3 });
    expect({ rows: rows.length, ended, claimedTotal }).toEqual({ rows: 31, ended: true, claimedTotal: 34 });
  });

  it('takes a blank page in the middle for no end', async () => {
    const { hosts, board } = await open(ats.workday, makeBoard(100));
    const blank = jsonReply({ total: 0, jobPostings: [], facets: [] });
    const throttled = wrap(hosts, (handler) => (request) => (request.body.includes(':40') ? blank : handler(request)));
    expect(await walk(throttled, board)).toMatchObject({ rows: { length: 40 }, ended: false });
  });

  it('leaves out the stubs of postings that were taken down', async () => {
    const { hosts, board } = await open(ats.workday, makeBoard(1));
    const jobPostings = [{ bulletFields: ['R1'] }, { title: 'Chef', externalPath: '/job/Lyon/Chef_R_2-1' }];
    const { rows } = await walk(
      wrap(hosts, () => () => jsonReply({ total: 2, jobPostings })),
      board,
    );
    expect(rows).toMatchObject([{ title: 'Chef', externalId: 'R_2-1' }]);
  });

  it.each([303, 403, 422])('asks for another try after a %i', async (status) => {
    const { hosts, board } = await open(ats.workday, makeBoard(1));
    await expect(walk(wrap(hosts, faults.status(status)), board)).rejects.toMatchObject({ fault: 'passing' });
  });

  it("tries underscores for the hyphens in a tenant's host name", async () => {
    const { hosts, board, rows } = await collect(ats.workday, { ...makeBoard(25), slug: 'acme_labs' });
    expect(rows).toHaveLength(25);
    expect((await withDetail(hosts, board, rows[0])).description).toContain('<p>Join');
  });
});

describe('the ceiling of 2,000', () => {
  const whole = { rows: { length: 3100 }, ended: true, capped: false };

  it('is passed by splitting on a facet', async () => {
    expect(await collect(ats.workday, large)).toMatchObject({ ...whole, claimedTotal: 3100 });
  });

  it('is passed by splitting again where a part is still capped', async () => {
    const lopsided = withJobs((at) => ({
      department: at < 3000 ? 'Stores' : 'Office',
      type: at % 40 ? 'Full' : 'Part',
    }));
    const result = await collect(ats.workday, lopsided);
    expect(result).toMatchObject(whole);
    expect(Object.keys(bodiesOf(result.requests).at(-1).appliedFacets)).toHaveLength(3);
  });

  it('is passed by the nested locations when there is no other facet', async () => {
    expect(await collect(ats.workday, { ...large, facets: ['locations'] })).toMatchObject(whole);
  });

  it('is not split by a facet that misses jobs when another has them all', async () => {
    const patchy = withJobs((at) => (at % 10 ? {} : { department: '' }));
    expect(await collect(ats.workday, patchy)).toMatchObject(whole);
  });

  it('is reported when the only usable facet misses jobs', async () => {
    const patchy = withJobs((at) => ({ type: 'Full', ...(at % 10 === 0 && { department: '' }) }));
    const result = await collect(ats.workday, { ...patchy, facets: ['jobFamilyGroup', 'timeType'] });
    expect(result).toMatchObject({ rows: { length: 2790 }, claimedTotal: 3100, capped: true });
  });

  it('is reported, with what is served, when nothing can split it', async () => {
    expect(await collect(ats.workday, { ...large, facets: [] })).toMatchObject({
      rows: { length: 2000 },
      capped: true,
    });
  });

  it('is no cap on a board of exactly that size', async () => {
    const result = await collect(ats.workday, makeBoard(2000));
    expect(result).toMatchObject({ rows: { length: 2000 }, requests: { length: 100 }, ended: true, capped: false });
  });
});

describe('a row', () => {
  const practice = { ...makeBoard(1), alsoIn: 'Porto, Portugal' };
  const [job] = practice.jobs;

  it("is known by its requisition, without the posting's suffix", async () => {
    expect((await collect(ats.workday, practice)).rows[0].externalId).toBe(`R-${job.id}`);
  });

  it('has no place for "2 Locations" until its detail names both', async () => {
    const { hosts, board, rows } = await collect(ats.workday, practice);
    expect(rows[0]).not.toHaveProperty('location');
    const detailed = await withDetail(hosts, board, rows[0]);
    expect(detailed).toMatchObject({ location: `${job.location}; Porto, Portugal`, postedAt: job.date });
    expect(detailed).not.toHaveProperty('company');
  });
});
