import { describe, expect, test } from 'vitest';
import { parsePage } from '../page.ts';
import { readDetail, saysFilled } from './index.ts';

const address = 'https://quillon.example/jobs/4101';
const read = (text, hint, url = address) => readDetail(parsePage({ url, text }), hint);
const prose =
  '<p>Quillon makes tide gauges for harbours, and the readings of each one must reach a pilot within a minute.</p>';
const body = `${prose}<h3>Responsibilities</h3><ul><li>Keep the readings flowing day and night</li></ul>
  <h3>Requirements</h3><ul><li>Three years with streaming systems</li></ul>`;
const site = (main, title = 'Quillon') => `<html><head><title>${title}</title></head><body>
  <nav><a href="/">Home</a></nav><div class="cookie-bar"><p>We use cookies to remember you between your visits here.</p></div>
  ${main}<footer>Location: Head office</footer></body></html>`;
const ld = (text) => `<script type="application/ld+json">${text}</script>`;
const apply = '<a href="/apply/4101">Apply now</a>';
const plain =
  site(`<main><h1>Data Engineer <span>New</span></h1><dl><dt>Location</dt><dd>Leeds</dd><dt>Closing date</dt>
  <dd>3 March 2027</dd></dl><p>Salary: £50,000 a year</p><div>${body}<form><label>Your name</label></form></div>${apply}
  <section><h2>Similar jobs</h2><a href="/jobs/2">Pastry Chef</a><p>Department: Kitchen</p></section></main>`);

describe('reading a detail page', () => {
  test('maps a JobPosting, following references in a graph', () => {
    const posting = {
      '@type': ['JobPosting'],
      title: 'R&amp;D Lead',
      description: '&lt;p&gt;Lead the lab.&lt;/p&gt;',
      hiringOrganization: { '@id': '#org' },
      identifier: { name: 'Quillon', value: 41 },
      jobLocation: [{ address: { addressLocality: 'Cork', addressCountry: { name: 'IE' } } }, { address: 'Lyon' }],
      jobLocationType: 'TELECOMMUTE',
      baseSalary: { currency: 'EUR', value: { value: 30, unitText: 'HOUR' } },
    };
    const graph = [posting, { '@type': 'Organization', '@id': '#org', name: 'Quillon' }];
    expect(read(ld(JSON.stringify({ '@graph': graph }))).row).toEqual({
      title: 'R&D Lead',
      description: '<p>Lead the lab.</p>',
      company: 'Quillon',
      externalId: '41',
      location: 'Cork, IE; Lyon',
      workplace: 'TELECOMMUTE',
      pay: { min: 30, max: 30, currency: 'EUR', period: 'HOUR' },
    });
  });

  test.each([
    '{"@type":"JobPosting","title":"Baker","description":"two\nlines",}',
    '{"@type":"JobPosting","description":"<a href="/x" class="y">it\\\'s</a>","title":"Baker"}',
    '//<![CDATA[\n{"@type":"JobPosting","title":"Baker"};\n//]]>',
    '{&quot;@type&quot;:&quot;JobPosting&quot;,&quot;title&quot;:&quot;Baker&quot;}',
    "{'@type':'JobPosting', /* name */ 'Title':'Baker'}",
  ])('reads the malformed JSON-LD %j', (text) => {
    expect(read(ld(text)).row.title).toBe('Baker');
  });

  test('reads plain markup, and leaves out what surrounds the job', () => {
    const { row } = read(plain);
    expect(row).toMatchObject({
      title: 'Data Engineer',
      location: 'Leeds',
      expiresAt: '3 March 2027',
      salary: '£50,000 a year',
      applyUrl: 'https://quillon.example/apply/4101',
    });
    expect(row.department).toBeUndefined();
    expect(row.description).toMatch(/tide gauges.*streaming systems/s);
    expect(row.description).not.toMatch(/cookies|Home|Your name|Pastry/);
  });

  test.each([
    [
      'an h2 under the name of the site',
      site(`<h1>Quillon</h1><h2>Data Engineer</h2><div class="location">Leeds</div>${body}`, 'Quillon - Data Engineer'),
    ],
    [
      'a div that the window title repeats',
      site(`<div>Data Engineer</div><div><i class="fa-map-marker"></i>Leeds</div>${body}`, 'Data Engineer | Quillon'),
    ],
    [
      'a table',
      site(`<h1>Job details</h1><table><tr><th>Job title<td>Data Engineer<tr><th>Location<td>Leeds</table>${body}`),
    ],
    ['a page that is one form', site(`<form><h1>Data Engineer</h1><p><b>Location:</b> Leeds</p>${body}</form>`)],
    [
      'a wrapper named like furniture',
      site(`<div class="has-menu"><h1>Data Engineer</h1>Location: Leeds${body}</div>`),
    ],
    [
      'Japanese labels',
      site(`<h1>Data Engineer</h1><dl><dt>仕事内容<dd>${prose}<dt>応募資格<dd>経験<dt>勤務地<dd>Leeds</dl>`),
    ],
    [
      'state behind an empty shell',
      `<div id="app"></div><script>state = ${JSON.stringify({
        job: { id: 1, title: 'Data Engineer', city: 'Leeds', description: body },
        similarJobs: [{ id: 2, title: 'Pastry Chef', city: 'Lyon', description: body }],
      })}</script>`,
    ],
  ])('finds the job in %s', (_, text) => {
    expect(read(text).row).toMatchObject({
      title: 'Data Engineer',
      location: 'Leeds',
      description: expect.stringContaining('tide'),
    });
  });

  test("accepts the listing's title with small additions, and no other job", () => {
    expect(read(plain, { title: 'Data Engineer (m/w/d) - Leeds' })).not.toBeNull();
    expect(read(plain, { title: 'Senior Data Engineer' })).toBeNull();
    expect(read(plain, { title: 'Pastry Chef' })).toBeNull();
  });

  test.each([
    ['a shell', site('<div id="app">Loading</div>', 'Data Engineer')],
    ['an unfilled template', site(`<h1>{{ job.title }}</h1>${prose}`)],
    ['the home page', site(`<h1>Gauges for harbours</h1>${prose}<a href="/jobs/1">Data Engineer</a>`)],
  ])('gives nothing for %s in place of the job', (_, text) => {
    expect(read(text, { title: 'Data Engineer' })).toBeNull();
  });

  test.each([
    ['a blog post', site(`<h1>How to become a Data Engineer</h1>${body}`), '/blog/data-engineer-how-to'],
    ['a product', site(`<h1>Chef knife</h1><p>£40</p>${prose}<h3>Benefits</h3>`), '/products/4101'],
    ['a careers page', site(`<h1>Careers at Quillon</h1>${prose}<h2>Benefits</h2>${apply}`), '/careers'],
    ['postings in full', site(`<h2>Data Engineer</h2>${body}${apply}<h2>Pastry Chef</h2>${body}${apply}`), '/jobs'],
    [
      'several JobPostings',
      ld('[{"@type":"JobPosting","title":"Baker"},{"@type":"JobPosting","title":"Cook"}]'),
      '/jobs',
    ],
  ])('does not take %s for one job', (_, text, path) => {
    expect(read(text, undefined, new URL(path, address).href)).toBeNull();
  });
});

describe('noticing that a job is gone', () => {
  const says = (html) => saysFilled(parsePage({ url: address, text: site(html) }));

  test.each([
    'Sorry, this position has been filled.',
    'The job you are looking for is no longer open.',
    'No longer accepting applications',
    'Diese Stellenanzeige ist leider nicht mehr verfügbar.',
    "Cette offre n'est plus disponible",
    'この求人の掲載は終了しました。',
  ])('hears %j', (notice) => {
    expect(says(`<p>${notice}</p>`)).toBe(true);
  });

  test.each([
    body,
    '<p>We accept applications until the position has been filled.</p>',
    '<p>Our office is closed on Fridays.</p>',
    '<p hidden>This job has expired.</p>',
    '<a href="/report">This job is no longer available</a>',
    '<script>t = { gone: "This job has expired" }</script>',
  ])('is not misled by %j', (html) => {
    expect(says(html)).toBe(false);
  });
});
