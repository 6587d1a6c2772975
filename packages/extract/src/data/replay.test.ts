import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDetail, saysFilled } from '../detail/index.ts';
import { parsePage } from '../page.ts';
import { dataRuleSchema, findDataCandidates, replayData } from './index.ts';

const pageOf = (text) => parsePage({ url: 'https://quillon.example/jobs', text });
const rule = { from: 'json', rows: 'data.jobs[]', fields: { title: 'name' } };
const replay = (data, fields) =>
  replayData({ ...rule, fields: { ...rule.fields, ...fields } }, pageOf(JSON.stringify(data)));

describe('replaying a data rule', () => {
  test('tells an empty list from one that is gone or has lost its titles', () => {
    expect(replay({ data: { jobs: [] } })).toEqual({ rows: [], found: true });
    expect(replay({ data: {} }).found).toBe(false);
    expect(replay({ data: { jobs: [{ heading: 'Baker' }] } }).found).toBe(false);
  });

  test('fills templates, alternatives, pay and extra fields', () => {
    const job = {
      name: 'R&amp;D <em>Lead</em>',
      id: 'a&b',
      land: 'IE',
      at: 1767225600,
      low: '50,000',
      tags: ['x', 'y'],
    };
    const fields = {
      url: '/j?id={id}',
      applyUrl: '/a/{gone}',
      location: ['place', '{city}, {land}'],
      postedAt: 'at',
      'pay.min': 'low',
      tags: 'tags',
    };
    expect(replay({ data: { jobs: [job] } }, fields).rows).toEqual([
      {
        title: 'R&D Lead',
        url: 'https://quillon.example/j?id=a%26b',
        location: 'IE',
        postedAt: '2026-01-01T00:00:00.000Z',
        pay: { min: 50000 },
        extra: { tags: ['x', 'y'] },
      },
    ]);
  });

  test('gives no link that is not http', () => {
    expect(replay({ data: { jobs: [{ name: 'Baker', u: 'javascript:go()' }] } }, { url: 'u' }).rows).toEqual([
      { title: 'Baker' },
    ]);
  });

  test('builds no DOM for plain JSON', () => {
    const page = Object.defineProperty(pageOf('{"data":{"jobs":[{"name":"Baker"}]}}'), 'dom', {
      get: () => reads.push(1),
    });
    const reads = [];
    expect(replayData(rule, page).rows).toHaveLength(1);
    expect(reads).toEqual([]);
  });

  test.each([{ rows: 'jobs[' }, { from: 'script' }, { fields: { url: 'url' } }, { run: 'code' }])(
    'refuses a rule with %j',
    (fault) => {
      expect(dataRuleSchema.safeParse({ ...rule, ...fault }).success).toBe(false);
    },
  );
});

function readEveryWay(text) {
  const page = pageOf(text);
  for (const { rule, rows } of findDataCandidates(page, {
    known: [{ title: 'Baker', url: 'https://quillon.example/jobs/1' }],
  }))
    expect(replayData(rule, page).rows).toEqual(rows);
  expect(readDetail(page)?.confidence ?? 0).toBeLessThanOrEqual(1);
  expect(saysFilled(page)).toBe(false);
}

const wrappings = [
  (text) => text,
  (text) => `<script>s = ${text}</script>`,
  (text) => `<script type="application/ld+json">{"@type":"JobPosting","title":"Baker","jobLocation":${text}}</script>`,
  (text) => `<script>self.__next_f.push([1,${JSON.stringify(`1:${text}\n`)}])</script>`,
];

describe('odd input', { timeout: 120_000 }, () => {
  test('any data, whole or cut short, is read without an error, and learned rules replay', () => {
    const key = fc.oneof(
      fc.constantFrom('jobs', 'title', 'id', 'url', 'city', '__ref', '__proto__', 'toString', '@type', 'length'),
      fc.string(),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('Baker', '/jobs/1', '$1', '$', 'JobPosting', 0, 1, 2, null, '\ud800'),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(key, tie('value'), { maxKeys: 5 }),
      ),
    }));
    const property = fc.property(value, fc.constantFrom(...wrappings), fc.nat(3), (data, wrap, cut) => {
      const text = JSON.stringify({ jobs: [data, { title: 'Baker', id: data }] });
      readEveryWay(wrap(text.slice(0, text.length - cut)));
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  test.each(
    Object.entries({
      'deep arrays': '['.repeat(50_000) + ']'.repeat(50_000),
      'deep objects': `${'{"jobs":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
      'deep XML': `<?xml version="1.0"?>${'<job>'.repeat(20_000)}`,
      'deep markup': '<div>'.repeat(20_000),
      'a cycle': '{"Job:1":{"__typename":"Job","title":"Baker","jobs":[{"__ref":"Job:1"}]}}',
      'a table that doubles at each step': JSON.stringify([
        { a: 1 },
        ...Array.from({ length: 200 }, (_, n) => ({ a: n + 2, b: n + 2 })),
        'x',
      ]),
      'a long chain of calls': `a${'.b({})'.repeat(20_000)}`,
      quotes: '"a'.repeat(100_000),
    }),
  )('%s ends without an error', (_, text) => {
    for (const wrap of wrappings) readEveryWay(wrap(text));
  });

  test('a script cannot reach the prototypes of our objects', () => {
    readEveryWay(
      '<script>s = (function(a){a.__proto__.hit = 1; a.constructor.prototype.hit = 1; return a})({})</script>',
    );
    expect({}.hit).toBeUndefined();
  });
});
