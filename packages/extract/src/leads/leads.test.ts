import { describe, expect, test } from 'vitest';
import { parsePage } from '../page.ts';
import { findLeads, isHomePage, siteEmployer, sitemapLeads } from './index.ts';

const HOME = 'https://www.norvik.example/';
const ranked = (leads) => leads.toSorted((a, b) => b.weight - a.weight).map(({ url }) => url.replace(HOME, '/'));
const leadsIn = (text) => ranked(findLeads(parsePage({ url: HOME, text })));

describe('leads', () => {
  test.each([
    'Careers',
    "We're hiring!",
    'Nous rejoindre',
    'Trabaja con nosotros',
    'Werken bij Norvik',
    'Вакансии',
    '採用情報',
    '채용',
  ])('a link that says "%s" is one', (label) =>
    expect(leadsIn(`<a href="/about">About</a><a href="/p/7#top">${label}</a>`)).toEqual(['/p/7']),
  );

  test('a frame comes before the whole list, a list, a careers page and a bare address', () => {
    const page = `<a href="/de/karriere/"><img></a><a href="/people">Join us</a><a href="/x">Open positions</a>
      <a href="/y">See all jobs</a><iframe src="https://apply.example/norvik" title="Vacancies"></iframe>`;
    expect(leadsIn(page)).toEqual(['https://apply.example/norvik', '/y', '/x', '/people', '/de/karriere/']);
  });

  test('articles, files, single jobs, job boards, social networks and other frames are none', () => {
    const page = `<a href="/blog/careers">Careers</a><a href="/jobs.pdf">Jobs</a><a href="/jobs/48213">Welder</a>
      <a href="https://www.linkedin.com/company/norvik/jobs">Jobs</a><a href="https://facebook.com/norvik">Careers</a>
      <a href="/alerts">Job alerts</a><a href="mailto:a@norvik.example">Jobs</a><iframe src="https://maps.example/"></iframe>`;
    expect(leadsIn(page)).toEqual([]);
  });

  test("a sitemap gives its careers pages and its jobs' folder, and an index its likeliest parts", () => {
    const map = (root, ...paths) => ({
      url: HOME,
      text: `<${root}>${paths.map((path) => `<loc>${HOME}${path}</loc>`).join('')}`,
    });
    expect(ranked(sitemapLeads(map('urlset', 'shop/a', 'news/jobs', 'vacatures/lasser-4821')))).toEqual([
      '/vacatures/',
    ]);
    expect(ranked(sitemapLeads(map('sitemapindex', 'post.xml', 'page.xml', 'job-map.xml')))).toEqual([
      '/job-map.xml',
      '/page.xml',
    ]);
    expect(sitemapLeads({ url: HOME, text: '<html>' })).toBeUndefined();
  });

  test('a home page may name a language, but no search and no host for jobs', () => {
    const urls = [HOME, `${HOME}en-gb/index.html`, `${HOME}?q=cook`, `${HOME}careers`, 'https://jobs.norvik.example/'];
    expect(urls.map(isHomePage)).toEqual([true, true, false, false, false]);
  });
});

test.each([
  [HOME, '<title>Careers at Norvik Robotics</title>', 'Norvik Robotics'],
  [
    HOME,
    '<script type="application/ld+json">{"@graph":[{"@type":"Organization","name":"Norvik AS"}]}</script>',
    'Norvik AS',
  ],
  [
    'https://nr.example/',
    '<title>Jobs | Tallow Careers</title><footer>© 2026 Tallow Ltd. All rights reserved.</footer>',
    'Tallow',
  ],
  [HOME, '<title>Open positions | Welcome</title><footer>© Brack Themes</footer>', undefined],
  [
    'https://greenjobs.example/',
    '<title>Green Jobs</title><meta property="og:site_name" content="Green Jobs">',
    undefined,
  ],
  ['https://www.indeed.com/jobs', '<title>Indeed</title><meta property="og:site_name" content="Indeed">', undefined],
])('the employer of %s with %s is %s', (url, text, employer) => {
  expect(siteEmployer(parsePage({ url, text }))).toBe(employer);
});
