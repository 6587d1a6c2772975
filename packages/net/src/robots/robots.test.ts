import { expect, test } from 'vitest';
import { parseRobots, robotsRequest, robotsTextOf } from '../index.ts';

const ORIGIN = 'https://acme.test';
const textOf = (status, text) => robotsTextOf({ url: `${ORIGIN}/robots.txt`, status, headers: {}, text });

test.each([
  ['Disallow:', '/jobs', true],
  ['Disallow: /', '/jobs', false],
  ['Disallow: /', '/robots.txt', true],
  ['Disallow: /Jobs', '/jobs', true],
  ['Disallow: /\nAllow: /jobs', '/jobs/1', true],
  ['Disallow: /jobs\nAllow: /jobs', '/jobs', true],
  ['Allow: /jobs\nDisallow: /*?page=', '/jobs?page=2', false],
  ['Disallow: /*.pdf$', '/a.pdf.pdf', false],
  ['Disallow: /*.pdf$', '/a.pdf?x', true],
  ['Disallow: /$', '/jobs/', true],
  ['Disallow: /año # no', '/a%c3%b1o', false],
  ['Disallow: /%7Eann', '/~ann', false],
  ['Disallow: /a%2Fb', '/a/b', true],
  [`Disallow: /${'*a'.repeat(50)}b`, `/${'a'.repeat(200)}`, true],
])('"%s" for %s allows: %s', (rules, path, allowed) => {
  expect(parseRobots(ORIGIN, `User-agent: *\n${rules}`).allows(ORIGIN + path)).toBe(allowed);
});

test('the groups that name us are merged, and replace the general one', () => {
  const robots = parseRobots(
    ORIGIN,
    [
      '\ufeffUser-agent: JobFleet/1.0\r\nSitemap: /map.xml\r\nUser-agent: other\r\nDisallow: /a',
      'User-agent: *\nDisallow: /\nCrawl-delay: 30',
      'user-agent: jobfleet\rdisallow: /b\rcrawl-delay: 1.5',
    ].join('\n\n'),
  );
  expect(['/a', '/b', '/c'].map((path) => robots.allows(ORIGIN + path))).toEqual([false, false, true]);
  expect(robots).toMatchObject({ crawlDelayMs: 1500, sitemaps: [`${ORIGIN}/map.xml`] });
});

test('a group of very many agents and rules is read', () => {
  const text = 'User-agent: *\n'.repeat(18_000) + 'Disallow: /a\n'.repeat(18_000);
  expect(parseRobots(ORIGIN, text).allows(`${ORIGIN}/a`)).toBe(false);
});

test("robots.txt is asked of the page's origin", () => {
  expect(robotsRequest('https://acme.test:8443/jobs?page=2').url).toBe('https://acme.test:8443/robots.txt');
});

test('a missing file allows all, and a failing server allows nothing yet', () => {
  expect([textOf(404, 'Disallow: /'), textOf(403, 'Disallow: /')]).toEqual(['', '']);
  for (const status of [429, 503])
    expect(() => textOf(status, '')).toThrow(expect.objectContaining({ retryable: true }));
});

test('a huge file is cut at the end of a line', () => {
  const text = textOf(200, 'Disallow: /private\n'.repeat(100_000));
  expect(text.length).toBeLessThanOrEqual(512 * 1024);
  expect(text.endsWith('/private\n')).toBe(true);
});
