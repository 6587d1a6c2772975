import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normaliseRow } from '../index.ts';
import { clusterPostings, factsOf } from './index.ts';
import { forbidden } from './link.ts';

const NOW = new Date('2026-03-01');
const greenhouse = (id) => `https://boards.greenhouse.io/norvik/jobs/${id}`;

function candidateOf({ board = null, source, ...said }, id) {
  const fields = normaliseRow({ title: 'Welder', company: 'Norvik', location: 'Leeds, UK', ...said }, NOW);
  const told = { id, fields, board, employer: fields.company, externalId: said.externalId ?? null };
  const unruled = { firstSeenAt: NOW, closedAt: null, together: [], apart: [] };
  return { id, facts: factsOf({ ...told, ...unruled, sourceName: source ?? `source ${id}` }) };
}

const jobsOf = (...rows) => clusterPostings(rows.map(candidateOf)).map((job) => job.map(({ id }) => id));
const merges = (a, b) => jobsOf(a, b).length === 1;
const pairsOf = (text) => text.split('\n').map((line) => line.trim().split(' <> '));

describe('titles', () => {
  it.each(
    pairsOf(`Senior Engineer, Payments <> SENIOR  ENGINEER (payments)
    Sr. Front-End Developer <> Frontend Developer - Senior
    Software Engineering Intern <> 2026 Summer Internship: Software Engineer
    Data Scientist II <> Data Scientist, Level 2
    Director of Sales <> Sales Director
    Ingénieur Qualité (H/F) <> Ingenieur qualite
    Buchhalter (m/w/d) <> Buchhalter
    Cashier <> Cashier, Part-Time
    Norvik - Welder <> Welder
    Welder in Leeds <> Welder
    R&D Lead <> R&amp;D Lead - Leeds
    ソフトウェア エンジニア <> ソフトウェアエンジニア
    Ведущий инженер <> ВЕДУЩИЙ-ИНЖЕНЕР`),
  )('"%s" is "%s"', (a, b) => expect(merges({ title: a }, { title: b })).toBe(true));

  it.each(
    pairsOf(`Backend Engineer, Data Platform <> Backend Engineer, Search Platform
    Backend Engineer <> Backend Engineer, Search
    Associate Designer <> Designer
    Designer R-101 <> Designer R-102
    Engineer I <> Engineer II
    Engineer <> Engineer Intern
    Intern, Summer 2026 <> Intern, Fall 2026
    Intern 2026 <> Intern 2027
    Analyst Co-op (4 months) <> Analyst Co-op (8 months)
    Cashier, Part-Time <> Cashier, Full-Time
    Assistant Manager <> Manager Assistant
    Product Manager, Marketing <> Product Marketing Manager
    Program Manager <> Manager
    Account Executive - France <> Account Executive
    Manager - IT <> Manager
    Manager, Sales UK <> Manager
    (Remote) <> 2026
    看護師 <> 薬剤師`),
  )('"%s" is not "%s"', (a, b) => expect(merges({ title: a }, { title: b })).toBe(false));

  it('keeps C++, C# and C apart', () => {
    expect(jobsOf(...['C++', 'C#', 'C'].map((name) => ({ title: `${name} Developer` })))).toHaveLength(3);
  });

  it("does not lose a title's city to a vaguer location", () => {
    expect(merges({ title: 'Welder - Dallas', location: 'United States' }, { location: 'Austin, TX' })).toBe(false);
  });

  it('trusts a place in a title only when the other posting is there too', () => {
    const titled = { title: 'R&amp;D Lead - Dubai', location: undefined };
    const at = (location) => merges({ title: 'R&D Lead', location }, titled);
    expect(['Dubai', 'Leeds, UK', undefined].map(at)).toEqual([true, false, false]);
  });
});

describe('employers', () => {
  it.each(
    pairsOf(`Norvik <> NORVIK GmbH & Co. KG
    The Norvik Company <> Norvik, L.L.C.
    Norvik <> Norvik Robotics
    norvikrobotics <> Norvik Robotics, Inc.
    Norvik.io <> Norvik (NVK)
    Hale & Birch <> Hale and Birch`),
  )('"%s" is "%s"', (a, b) => expect(merges({ company: a }, { company: b })).toBe(true));

  it.each(
    pairsOf(`General Motors <> General Mills
    Norvik Robotics <> Norvik Health
    Norvik <> Norvik Dental
    Norvik <> Norvika
    United <> United Health
    Пример <> 見本株式会社
    Confidential <> Confidential`),
  )('"%s" is not "%s"', (a, b) => expect(merges({ company: a }, { company: b })).toBe(false));
});

describe('places', () => {
  it.each(
    pairsOf(`Austin, TX <> Austin, Texas, United States
    Austin, TX <> Denver, CO; Austin, TX
    Austin, TX <> United States
    Austin, TX <> 3 Locations
    Dry Dock 4 <> dry-dock 4`),
  )('"%s" may be "%s"', (a, b) => expect(merges({ location: a }, { location: b })).toBe(true));

  it.each(
    pairsOf(`Austin, TX <> Dallas, TX
    Portland, OR <> Portland, ME
    London, UK <> London, ON, Canada
    Austin, TX <> Remote, Germany
    Remote - EMEA <> Remote - US
    Kleinhausen, Germany <> Grosshausen, Germany
    Store 12, TX <> Store 13, TX
    Dry Dock 4 <> Dry Dock 5`),
  )('"%s" is not "%s"', (a, b) => expect(merges({ location: a }, { location: b })).toBe(false));

  it('may be adjoining towns, but not for a role that each branch hires', () => {
    const inBoth = (title, location) => merges({ title, location: 'Palo Alto, CA' }, { title, location });
    expect(inBoth('Design Intern', 'Menlo Park, CA')).toBe(true);
    expect(inBoth('Design Intern', 'San Jose, CA')).toBe(false);
    expect(inBoth('Assistant Store Manager', 'Menlo Park, CA')).toBe(false);
  });

  it.each(['Welder - Austin, TX', 'Welder Austin TX', 'Welder (Austin, Texas)', 'Welder - United States'])(
    'are left out of the title "%s"',
    (title) => expect(merges({ title, location: 'Austin, TX' }, { location: 'Austin, TX' })).toBe(true),
  );
});

describe('ids', () => {
  it('join two postings whatever their text', () => {
    const other = { title: 'Fitter', company: 'NVK', location: 'Oslo, Norway' };
    const rows = [{ url: greenhouse(1) }, { ...other, url: 'https://board.example/7', applyUrl: greenhouse(1) }];
    expect(clusterPostings(rows.map(candidateOf))).toEqual([[0, 1].map((id) => ({ id, reason: 'ats_id' }))]);
  });

  it('mean nothing outside their tenant', () => {
    const at = (company) => ({ company, url: `https://${company}.wd1.myworkdayjobs.com/x/job/Welder_R100` });
    expect(merges(at('norvik'), at('hale'))).toBe(false);
  });

  it.each([
    ['in one ATS', { url: greenhouse(1) }, { url: greenhouse(2) }],
    ['on one board', { board: 1 }, { board: 1 }],
    ['on one site, across its searches', { url: 'https://uk.board.example/a' }, { url: 'https://board.example/b' }],
    ['in one file', { source: 'file', externalId: 'R-101' }, { source: 'file', externalId: 'R-102' }],
  ])('that differ %s forbid a merge, also through a third posting', (_, a, b) => {
    expect(jobsOf(a, b, {})).toEqual([[0], [1], [2]]);
  });

  it('of different sites may share one file', () => {
    const on = (site, externalId) => ({ source: 'file', externalId, url: `https://${site}.example/${externalId}` });
    expect(merges(on('one', '1'), on('two', '2'))).toBe(true);
  });

  it("join a site's searches, though their links differ", () => {
    const found = (search) => ({ company: undefined, externalId: '7', url: `https://board.example/view?s=${search}` });
    expect(merges(found(1), found(2))).toBe(true);
  });

  it('are not a careers page that many rows link to, nor a number that they share', () => {
    const row = (title, path) => ({ title, url: `https://norvik.example/${path}` });
    expect(merges(row('Welder', 'careers'), row('Rigger', 'careers'))).toBe(false);
    expect(merges(row('Welder', 'jobs/90210/welder'), row('Rigger', 'jobs/90210/rigger'))).toBe(false);
    expect(merges(row('Welder', 'jobs/90210/welder'), row('Hull Welder', 'en/jobs/90210'))).toBe(true);
  });
});

describe('ambiguity', () => {
  it('keeps a copy with no city from bridging two cities', () => {
    expect(jobsOf({}, { location: 'Hull, UK' }, { location: undefined })).toHaveLength(3);
  });

  it('gives way to better evidence', () => {
    expect(jobsOf({ board: 1 }, { board: 1, title: 'Welder (2026)' }, {})).toEqual([[0, 2], [1]]);
    expect(jobsOf({ url: greenhouse(1) }, { url: greenhouse(2) }, { url: greenhouse(2) })).toEqual([[0], [1, 2]]);
  });

  it('is not settled by weaker evidence', () => {
    expect(jobsOf({ board: 1 }, { board: 1 }, { board: 1, title: 'Welder (2026)' }, {})).toHaveLength(4);
  });

  it('leaves a job its other copies when one site lists it twice', () => {
    expect(jobsOf({ url: greenhouse(1) }, {}, { board: 2 }, { board: 2 })).toEqual([[0, 1], [2], [3]]);
  });
});

it('gives the same jobs in any order, and none holds two postings that are forbidden to merge', () => {
  const row = fc.record({
    title: fc.constantFrom('Welder', 'Welder 2026', 'Welder 2027', 'Welder - Leeds', 'Rigger'),
    company: fc.constantFrom('Norvik', 'Norvik Group', 'Norvik Labs'),
    location: fc.constantFrom('Leeds, UK', 'Hull, UK', 'Leeds, UK; Hull, UK', undefined),
    url: fc.constantFrom(
      undefined,
      undefined,
      greenhouse(1),
      greenhouse(2),
      'https://a.example/1',
      'https://a.example/2',
    ),
    board: fc.constantFrom(null, null, 1, 2),
  });
  const orders = fc
    .array(row, { maxLength: 9 })
    .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray([...rows.keys()], { minLength: rows.length })));
  const describeJobs = (rows, order) => {
    const candidates = order.map((index, id) => candidateOf(rows[index], id));
    const jobs = clusterPostings(candidates);
    for (const job of jobs) {
      for (const a of job)
        for (const b of job) expect(a !== b && forbidden(candidates[a.id], candidates[b.id])).toBe(false);
    }
    return jobs
      .map((job) =>
        job
          .map(({ id, reason }) => `${order[id]} ${reason}`)
          .sort()
          .join(),
      )
      .sort();
  };
  const sameInAnyOrder = ([rows, order]) => {
    expect(describeJobs(rows, order)).toEqual(describeJobs(rows, [...rows.keys()]));
  };
  fc.assert(fc.property(orders, sameInAnyOrder), { seed: 7, numRuns: 1000 });
});
