import { describe, expect, it } from 'vitest';
import { employerOfBoard, employerOfSite } from './stand-in-employer.ts';
import { sitePageOf, systemIdOf } from './url-identity.ts';

const UUID = '0b1e7a52-3c44-4d0e-9f6a-52c1d8e07a11';
const WORKDAY = 'norvik.wd3.myworkdayjobs.com';

function idOf(address) {
  const found = systemIdOf(new URL(`https://${address}`));
  return found && `${found.system} ${found.id}`;
}

describe('systemIdOf', () => {
  it.each(
    Object.entries({
      'greenhouse 4012345': [
        'boards.greenhouse.io/norvik/jobs/4012345?gh_src=1',
        'job-boards.eu.greenhouse.io/norvik/jobs/4012345#app',
        'boards.greenhouse.io/embed/job_app?for=norvik&token=4012345',
        'www.norvik.example/careers/welder?gh_jid=4012345',
        'links.example/out?url=https%3A%2F%2Fboards.greenhouse.io%2Fnorvik%2Fjobs%2F4012345',
      ],
      [`lever ${UUID}`]: [`jobs.lever.co/norvik/${UUID}/apply`, `jobs.eu.lever.co/renamed/${UUID.toUpperCase()}`],
      [`ashby ${UUID}`]: [`jobs.ashbyhq.com/Norvik%20AS/${UUID}/application`, `norvik.example/?ashby_jid=${UUID}`],
      'workable a1b2c3d4e5': ['apply.workable.com/j/A1B2C3D4E5', 'apply.workable.com/norvik/j/A1B2C3D4E5/apply/'],
      'workday norvik/r-10452': [
        `${WORKDAY}/en-US/Yard/job/Leeds/Welder_R-10452`,
        `${WORKDAY}/Campus/job/Oslo/ALT_Welder--Hulls-_R-10452-1/apply/applyManually?source=x`,
        `${WORKDAY}/Yard/details/Welder_R-10452-12`,
        'wd3.myworkdaysite.com/en-GB/recruiting/norvik/Yard/job/Leeds/Welder_R-10452',
      ],
      'workday norvik/r26-71': [`${WORKDAY}/Yard/job/Welder_R26-71`, `${WORKDAY}/Yard/job/Welder_R26-71-1`],
      'workday norvik/req-2026-7': [`${WORKDAY}/Yard/job/Welder_REQ-2026-7`],
      'workday norvik/r-7': [`${WORKDAY}/Yard/job/Welder_R-7`],
      'workday norvik/jr_2026_15': [`${WORKDAY}/Yard/job/Welder_JR_2026_15`],
      'smartrecruiters 744000012345678': [
        'jobs.smartrecruiters.com/Norvik/744000012345678-welder?oga=true',
        'api.smartrecruiters.com/v1/companies/norvik/postings/744000012345678',
      ],
      'icims norvik/812': ['careers-norvik.icims.com/jobs/812/welder/job', 'uscareers-norvik.icims.com/jobs/812/login'],
      'jobvite oAbCdfwX': ['jobs.jobvite.com/norvik/job/oAbCdfwX/apply', 'app.jobvite.com/j?cj=oAbCdfwX'],
      'oracle abcd.fa.em2.oraclecloud.com/77': [
        'abcd.fa.em2.oraclecloud.com/hcmUI/CandidateExperience/en/sites/CX_1/job/77/?keyword=welder',
        'abcd.fa.em2.oraclecloud.com/hcmUI/CandidateExperience/de/sites/CX_2/requisitions/preview/77',
      ],
      'taleo norvik/26000ab': ['norvik.taleo.net/careersection/ex/jobdetail.ftl?lang=en&job=26000AB'],
      'taleo norvik/31': ['phe.tbe.taleo.net/phe01/ats/careers/v2/viewRequisition?org=NORVIK&cws=1&rid=31'],
      'successfactors norvik/31': ['career5.successfactors.eu/career?career_job_req_id=31&company=norvik'],
      'eightfold 549755813888': [
        'norvik.eightfold.ai/careers?pid=549755813888',
        'norvik.eightfold.ai/careers/job/549755813888',
      ],
      'personio 1801': ['norvik.jobs.personio.de/job/1801?language=en', 'norvik.jobs.personio.com/job/1801'],
      'teamtailor 5501': ['norvik.teamtailor.com/jobs/5501-welder'],
      'recruitee norvik/welder-2': ['norvik.recruitee.com/l/en/o/welder-2/c/new'],
      'bamboohr norvik/31': ['norvik.bamboohr.com/careers/31', 'norvik.bamboohr.com/jobs/view.php?id=31'],
      'breezy 0a1b2c3d4e5f': ['norvik.breezy.hr/p/0a1b2c3d4e5f-welder'],
      [`rippling ${UUID}`]: [`ats.rippling.com/en-GB/norvik/jobs/${UUID}`],
      [`pinpoint ${UUID}`]: [`norvik.pinpointhq.com/en/postings/${UUID}/applications/new`],
      'jazzhr aB3dE5gH7j': ['norvik.applytojob.com/apply/aB3dE5gH7j/Welder'],
      'comeet 1a.00b/2c.3d4': ['www.comeet.com/jobs/norvik/1A.00B/welder/2C.3D4'],
      'gem am9icG9zdDpx': ['jobs.gem.com/norvik/am9icG9zdDpx'],
      'join 1500123': ['join.com/companies/norvik/1500123-welder'],
      'manatal l4x9w7rv': ['www.careers-page.com/norvik/job/L4X9W7RV'],
      'dayforce norvik/31': [
        'jobs.dayforcehcm.com/en-US/norvik/CANDIDATEPORTAL/jobs/31',
        'us1.dayforcehcm.com/CandidatePortal/en-US/norvik/Posting/View/31',
      ],
      [`ukg ${UUID}`]: [`recruiting.ultipro.com/NOR1000/JobBoard/x/OpportunityDetail?opportunityId=${UUID}`],
      'paylocity 2900123': ['recruiting.paylocity.com/Recruiting/Jobs/Details/2900123'],
      [`adp ${UUID}/31`]: [`workforcenow.adp.com/mascsr/recruitment.html?cid=${UUID}&jobId=31`],
      'cornerstone norvik/31': ['norvik.csod.com/ux/ats/careersite/4/home/requisition/31?c=norvik'],
      'linkedin 3900012345': [
        'uk.linkedin.com/jobs/view/welder-at-norvik-3900012345',
        'www.linkedin.com/jobs/search?currentJobId=3900012345',
      ],
      'indeed 0123456789abcdef': ['uk.indeed.com/viewjob?jk=0123456789abcdef'],
      'glassdoor 1009001': ['www.glassdoor.com/job-listing/j?jl=1009001'],
    }),
  )('reads %s from each form of its URL', (id, addresses) => {
    expect(addresses.map(idOf)).toEqual(addresses.map(() => id));
  });

  it.each(['boards.greenhouse.io/norvik', `${WORKDAY}/External_Careers`, 'greenhouse.io.example/x/jobs/1'])(
    'finds no job in %s',
    (address) => expect(idOf(address)).toBeNull(),
  );
});

describe('sitePageOf', () => {
  it.each([
    ['careers.norvik.com/en/job/1755001/Welder', 'norvik.com', '1755001'],
    ['www.norvik.com/about/careers/results/1755001-welder/apply', 'norvik.com', '1755001'],
    ['norvik.com/jobs/welder-1755001.html', 'norvik.com', '1755001'],
    ['norvik.com/job/leeds/welder/40210/1755001', 'norvik.com', '1755001'],
    ['norvik.com/view?jobId=R17', 'norvik.com', 'r17'],
    ['norvik.hosted.example/company/40210/jobs/welder/', 'norvik.hosted.example', '/company/40210/jobs/welder'],
    ['jobs.co.uk/welder', 'jobs.co.uk', '/welder'],
  ])('reads %s', (address, site, id) => {
    expect(sitePageOf(new URL(`https://${address}`))).toMatchObject({ site, id });
  });
});

describe('a stand-in for the employer', () => {
  it("is a company's own domain or a board's slug", () => {
    const found = [
      employerOfSite('https://jobs.norvik.co.uk/'),
      ...['workday:norvik/yard', 'icims:careers-norvik', 'jibe:careers.norvik.com'].map(employerOfBoard),
    ];
    expect(found).toEqual(Array(4).fill('norvik'));
  });

  it.each(['uk.indeed.com', 'norvik.hosted.example', 'jobs.lever.co', '127.0.0.1:8080'])('is never %s', (host) => {
    expect(employerOfSite(`https://${host}/`)).toBeNull();
  });
});
