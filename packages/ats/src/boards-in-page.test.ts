import { expect, it } from 'vitest';
import { boardsInPage } from './index.ts';

function sightingsIn(text, url = 'https://careers.acme.example/us/en/home') {
  return boardsInPage({ url, text }).map(({ board, evidence }) => `${evidence} ${board.name}`);
}

it.each([
  ['<script src="//boards.greenhouse.io/embed/job_board/js?b=1&amp;for=acme"></script>', 'embed greenhouse:acme'],
  ['<iframe title="Jobs" src="https://acme.jobs.personio.de/"></iframe>', 'embed personio:acme'],
  ['<script src="https://jobs.ashbyhq.com/acme.ai/embed"></script>', 'embed ashby:acme.ai'],
  ["<script>fetch('https://api.lever.co/v0/postings/acme?mode=json')</script>", 'embed lever:acme'],
  ["<script>window.leverJobsOptions = { includeCss: true, accountName: 'acme' };</script>", 'embed lever:acme'],
  ['<script>whr_embed(123456, { detail: "titles" });</script>', 'embed workable:123456'],
  [
    '<script src="https://static.smartrecruiters.com/job-widget/1/w.js"></script><script>widget({"company_code": "Acme1"})</script>',
    'embed smartrecruiters:acme1',
  ],
  ['<script src="https://acme.bamboohr.com/js/embed.js"></script>', 'embed bamboohr:acme'],
  ['<div id="rr-job-board" data-job-board-id="acme"></div>', 'embed rippling:acme'],
  ['<div class="jv-careersite" data-careersite="acme"></div>', 'embed jobvite:acme'],
  ['<script>COMEET.init({ "token": "AB12", "company-uid": "A1.00B" });</script>', 'embed comeet:a1.00b'],
  ['<script>var comeetvar = {"comeet_token":"AB12","comeet_uid":"A1.00B"};</script>', 'embed comeet:a1.00b'],
  ['<a class="button" href="https://acme.wd1.myworkdayjobs.com/en-US/Jobs">Jobs</a>', 'link workday:acme/jobs'],
  ['<script>{"href":"https:\\/\\/jobs.eu.lever.co\\/acme\\/0a1b"}</script>', 'link lever-eu:acme'],
  ['<script>{"href":"https:\\u002F\\u002Facme.recruitee.com\\u002F"}</script>', 'link recruitee:acme'],
  ['<script>{"questions":"https://api.greenhouse.io/v1/boards/acme/jobs/4012345"}</script>', 'link greenhouse:acme'],
  ['<link href="https://assets.teamtailor-cdn.com/assets/site.css">', 'self teamtailor:careers.acme.example'],
  ['<img src="https://x.recruiteecdn.com/1.png"><a href="/o/chef">Chef</a>', 'self recruitee:careers.acme.example'],
  ['<link href="/platform/css/j2w/min/site.css">', 'self successfactors:careers.acme.example'],
  ['<script>var phApp = phApp || {};</script>', 'self phenom:careers.acme.example/us/en'],
  ['<script>window._EF_GROUP_ID = "acme.example";</script>', 'self eightfold:careers.acme.example'],
  ['<script>window._jibe = {};</script>', 'self jibe:careers.acme.example'],
  [
    '<base href="/en/sites/Acme" data-apibaseurl="https://abcd.fa.us2.oraclecloud.com:443" data-sitenumber="CX_1">',
    'self oracle:abcd/cx_1',
  ],
])('reads %s', (html, sighting) => {
  expect(sightingsIn(html)).toEqual([sighting]);
});

it.each([
  '<a href="https://www.teamtailor.com/">Career site by Teamtailor</a>',
  '<img src="https://images.teamtailor-cdn.com/logo.png"><script src="https://scripts.teamtailor-cdn.com/widgets/jobs.js">',
  '<p>Write to jobs@acme.recruitee.com, or see our page at jobs.lever.co.</p>',
  '<a href="https://rejoin.com/companies/acme">A partner</a>',
  '<a href="/jobs?gh_jid=4012345">Chef</a>',
])('finds no board in %s', (html) => {
  expect(sightingsIn(html)).toEqual([]);
});

it('gives each board once, with its strongest evidence first', () => {
  const html = `<a href="https://jobs.lever.co/partner">Partner</a><a href="https://boards.greenhouse.io/acme/jobs/1">Chef</a>
    <iframe src="https://boards.greenhouse.io/embed/job_board?for=Acme"></iframe>`;
  expect(sightingsIn(html)).toEqual(['embed greenhouse:acme', 'link lever:partner']);
});

it("names a page on a vendor's host by its URL, as after a redirect from the employer's domain", () => {
  const html = '<link href="https://assets.teamtailor-cdn.com/assets/site.css">';
  expect(sightingsIn(html, 'https://acme.teamtailor.com/jobs')).toEqual(['self teamtailor:acme']);
});

it('gets through megabytes of near misses', () => {
  const misses = ['<script ', '<link ', 'leverJobsOptions = ', 'COMEET.init({', '//a.lever.co', '\\'];
  expect(sightingsIn(misses.map((miss) => miss.repeat(20_000)).join(' teamtailor-cdn.com lever.co '))).toEqual([]);
});
