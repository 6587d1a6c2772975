import { ats, jsonReply, makeBoard } from '@jobfleet/practice';
import { describe, expect, it } from 'vitest';
import { collect, open, walk, wrap } from '../../test/walk.ts';

const practice = makeBoard(1);
const [job] = practice.jobs;
const { min, max, currency } = job.pay;

async function firstRow(provider, board = practice) {
  return (await collect(ats[provider], board)).rows[0];
}

async function rowsOf(provider, body) {
  const { hosts, board } = await open(ats[provider], practice);
  return (
    await walk(
      wrap(hosts, () => () => jsonReply(body)),
      board,
    )
  ).rows;
}

describe('Greenhouse', () => {
  it('dates a job by its first publication, unescapes its text once, and gives pay in whole units', async () => {
    const description = '<p>R&amp;D, and &lt;b&gt; as text</p>';
    expect(
      await firstRow('greenhouse', { ...practice, jobs: [{ ...job, date: '2026-03-01', description }] }),
    ).toMatchObject({
      postedAt: '2026-03-01T09:00:00-04:00',
      description,
      pay: { min, max, currency, period: 'Annual' },
      employmentType: job.type,
    });
  });

  it('takes the city from the offices when the location is only "Hybrid"', async () => {
    const jobs = [
      { id: 2 ** 33, title: 'Chef', location: { name: 'Hybrid' }, offices: [{ name: 'Lyon', location: null }] },
    ];
    expect(await rowsOf('greenhouse', { jobs })).toEqual([
      { title: 'Chef', externalId: '8589934592', location: 'Hybrid; Lyon' },
    ]);
  });

  it('keeps a job whose optional fields are odd, and drops a link that is not a web address', async () => {
    const jobs = [
      { id: 1, title: ' Chef ', location: 'Lyon', offices: {}, metadata: null, absolute_url: 'javascript:1' },
    ];
    expect(await rowsOf('greenhouse', { jobs })).toEqual([{ title: 'Chef', externalId: '1' }]);
  });

  it('leaves out one unreadable job, but refuses a reply in which most are', async () => {
    const [good, bad] = [(id) => ({ id, title: 'Chef' }), (id) => ({ id, name: 'Chef' })];
    expect(await rowsOf('greenhouse', { jobs: [good(1), bad(2), good(3)] })).toHaveLength(2);
    await expect(rowsOf('greenhouse', { jobs: [good(1), bad(2), bad(3)] })).rejects.toThrow(/2 of 3 jobs .* at title/);
  });
});

describe('Ashby', () => {
  it('prefers the workplace type to isRemote, and the salary to equity', async () => {
    expect(await firstRow('ashby')).toMatchObject({
      workplace: 'Hybrid',
      pay: { min, max, currency, period: '1 YEAR' },
    });
  });

  it('keeps the city of a remote job and its secondary countries, and skips unlisted jobs', async () => {
    const address = (addressCountry) => ({ postalAddress: { addressCountry } });
    const jobs = [
      { id: 'a', title: 'Chef', location: 'Denver', workplaceType: 'Remote' },
      { id: 'b', title: 'Cook', address: address('Mexico'), secondaryLocations: [{ address: address('Spain') }] },
      { id: 'c', title: 'Spy', isListed: false },
    ];
    expect(await rowsOf('ashby', { jobs })).toMatchObject([
      { location: 'Denver', workplace: 'Remote' },
      { places: [{ country: 'Mexico' }, { country: 'Spain' }] },
    ]);
  });
});

describe('Lever', () => {
  it('joins the lists to the text, and reads the date and pay', async () => {
    const row = await firstRow('lever');
    expect(row.description).toMatch(/<p>Join .*<h3>What you will do<\/h3><ul><li>/s);
    expect(row).toMatchObject({ postedAt: `${job.date}T00:00:00.000Z`, pay: { min, max, currency } });
    expect(row).not.toHaveProperty('workplace');
  });

  it('keeps plain text as text when there is no HTML', async () => {
    const [row] = await rowsOf('lever', [{ id: 'a', text: 'Chef', descriptionPlain: 'Use <b>\nDaily' }]);
    expect(row.description).toBe('<div>Use &lt;b&gt;<br>Daily</div>');
  });
});

it('keeps only the country of a location that is hidden in Workable', async () => {
  const jobs = [{ shortcode: '123', title: 'Chef', locations: [{ city: 'Lyon', country: 'France', hidden: true }] }];
  expect(await rowsOf('workable', { jobs })).toMatchObject([{ location: 'France', places: [{ country: 'France' }] }]);
});

it('reads Recruitee\'s dates, and "0" as no amount', async () => {
  const row = await firstRow('recruitee');
  expect([row.postedAt, row.pay]).toEqual([`${job.date}T09:00:00Z`, { min, currency, period: 'year' }]);
});

it('leaves out pay that Pinpoint hides', async () => {
  expect(await firstRow('pinpoint')).not.toHaveProperty('pay');
});

it("does not take Phenom's teaser for the text", async () => {
  expect(await firstRow('phenom')).not.toHaveProperty('description');
});

it("reads BambooHR's and UKG's codes for the workplace", async () => {
  expect([(await firstRow('bamboohr')).workplace, (await firstRow('ukg')).workplace]).toEqual(['remote', 'hybrid']);
});

it("takes the place off a SuccessFactors feed's title, and unescapes its text", async () => {
  expect(await firstRow('successfactors', makeBoard(30))).toMatchObject({
    title: job.title,
    description: job.description,
  });
});
