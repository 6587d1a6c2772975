import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardFromUrl, PROVIDERS, providerOf } from './index.ts';

const SPELLINGS = {
  'greenhouse:acme': [
    'boards.greenhouse.io/Acme',
    'job-boards.eu.greenhouse.io/acme/jobs/4012345?gh_src=x',
    'boards.greenhouse.io/embed/job_board/js?for=acme',
    'boards.greenhouse.io/embed/job_app?for=acme&token=4012345',
    'boards-api.greenhouse.io/v1/boards/acme/jobs',
  ],
  'lever:acme': ['jobs.lever.co/Acme/', 'jobs.lever.co/acme/0a1b/apply', 'api.lever.co/v0/postings/acme?mode=iframe'],
  'lever-eu:acme': ['jobs.eu.lever.co/acme', 'api.eu.lever.co/v0/postings/acme'],
  'ashby:acme labs.ai': [
    'jobs.ashbyhq.com/Acme%20Labs.ai',
    'jobs.ashbyhq.com/acme labs.ai/embed?version=2',
    'api.ashbyhq.com/posting-api/job-board/acme%20labs.ai',
  ],
  'workable:acme': ['apply.workable.com/acme/j/AB12/', 'acme.workable.com', 'www.workable.com/api/accounts/acme'],
  'workday:acme/2': [
    'acme.wd5.myworkdayjobs.com/2',
    'acme.wd5.myworkdayjobs.com/fr-CA/2/job/Lyon/Chef_R-1',
    'wd3.myworkdaysite.com/en-US/recruiting/acme/2',
    'acme.wd5.myworkdayjobs.com/wday/cxs/acme/2/jobs',
  ],
  'smartrecruiters:acme1': [
    'jobs.smartrecruiters.com/Acme1/7440-chef',
    'jobs.smartrecruiters.com/oneclick-ui/company/Acme1/publication/0a1b',
    'api.smartrecruiters.com/v1/companies/acme1/postings',
  ],
  'personio:acme': ['acme.jobs.personio.de/job/1', 'acme.jobs.personio.com/xml'],
  'teamtailor:acme': ['acme.teamtailor.com', 'acme.teamtailor.com/jobs/1-chef'],
  'teamtailor:acme.na': ['acme.na.teamtailor.com/jobs.json'],
  'bamboohr:acme': ['acme.bamboohr.com/careers/7', 'ACME.bamboohr.com/js/embed.js'],
  'rippling:acme': ['ats.rippling.com/en-GB/acme/jobs/0a1b', 'ats.rippling.com/embed/acme/jobs'],
  'oracle:abcd/cx_2': [
    'abcd.fa.us2.oraclecloud.com/hcmUI/CandidateExperience/de/sites/CX_2/job/1',
    'abcd.fa.us2.oraclecloud.com/hcmRestApi/resources/latest/recruitingCEJobRequisitions?finder=findReqs;siteNumber=CX_2',
  ],
  'eightfold:acme': ['acme.eightfold.ai/careers', 'acme.eightfold.ai/careers/job/1?domain=acme.example'],
  'eightfold:jobs.acme.example': ['jobs.acme.example/careers?domain=acme.example'],
  'successfactors:jobs.acme.example': ['jobs.acme.example/sitemal.xml', 'jobs.acme.example/googlefeed.xml'],
  'jobvite:acme': ['jobs.jobvite.com/careers/acme', 'jobs.jobvite.com/acme/job/oAbc1234'],
  'comeet:a1.00b': [
    'www.comeet.com/jobs/acme/A1.00B',
    'www.comeet.co/careers-api/2.0/company/A1.00B/positions?token=T',
  ],
  'gem:acme': ['jobs.gem.com/acme/am9i', 'api.gem.com/job_board/v0/acme/job_posts/'],
  'dayforce:acme/candidateportal': [
    'jobs.dayforcehcm.com/fr-CA/acme/CANDIDATEPORTAL/jobs/1',
    'jobs.dayforcehcm.com/acme',
    'us1.dayforcehcm.com/CandidatePortal/en-US/acme/Posting/View/1',
  ],
};

describe.each(Object.entries(SPELLINGS))('%s', (name, urls) => {
  it.each(urls)('is the board of %s', (url) => {
    expect(boardFromUrl(`https://${url}`)?.name).toBe(name);
  });
});

it.each([
  'https://acme.example/careers?gh_jid=4012345',
  'https://acme.example/careers?domain=engineering',
  'https://boards.greenhouse.io/embed/job_board',
  'https://boards.greenhouse.io/embed/job_board?for=../admin',
  'https://boards.greenhouse.io/{{token}}',
  'https://boards.greenhouse.io.acme.example/acme',
  'https://www.greenhouse.io/privacy',
  'https://apply.workable.com/j/AB12CD34EF',
  'https://www.workable.com/assets/embed.js',
  'https://acme.wd5.myworkdayjobs.com/en-US',
  'https://app.teamtailor.com/login',
  'https://cdn02.icims.com/a/images/logo.png',
  'https://notbreezy.hr/',
  'ftp://jobs.lever.co/acme',
  'Acme Robotics',
])('finds no board in %s', (url) => {
  expect(boardFromUrl(url)).toBeNull();
});

it("keeps Lever's letter case in its request", () => {
  const board = boardFromUrl('https://jobs.lever.co/AcmeLabs');
  expect(providerOf(board).start(board).url).toBe('https://api.lever.co/v0/postings/AcmeLabs?mode=json');
});

it("asks only the provider's own domains, whatever a URL's path and query hold", () => {
  const hosts = Object.values(SPELLINGS).flatMap((urls) => urls.map((url) => url.split('/')[0]));
  fc.assert(
    fc.property(fc.constantFrom(...hosts), fc.string(), fc.string(), (host, path, value) => {
      const query = new URLSearchParams({ for: value, domain: value, company: value });
      const board = boardFromUrl(`https://${host}/${encodeURIComponent(path)}?${query}`);
      const asked = board ? new URL(providerOf(board).start(board).url).hostname : 'lever.co';
      expect(PROVIDERS.some(({ domains }) => domains.some((domain) => asked.endsWith(domain)))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
