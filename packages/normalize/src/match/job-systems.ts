/** How one applicant tracking system or job board writes a job's id into its URLs. */
export interface JobSystem {
  name: string;
  /** Registrable domains. With none, the patterns are tried on every host, since employers embed the system. */
  domains: string[];
  /** Tried on `host/path?query`. A `tenant` group marks an id that is unique only within that tenant. */
  patterns: RegExp[];
  caseSensitive?: boolean;
}

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const SUBDOMAIN = String.raw`^(?<tenant>[^.]+)\.`;
/** A final `-1` or `-2` marks a further posting of one requisition, but `R26-7` and `REQ-2026-7` are ids themselves. */
const REPOSTING = String.raw`(?<=\d{3}|[a-z]\d\d-\d\d?)(?<!_[a-z]{0,4}-?20\d\d)-\d|(?<=\d{5})-\d\d`;
/** It follows the title's slug, and both may hold underscores. */
const REQUISITION = String.raw`/(?:job|details)/[^?]*?_(?<id>(?:[a-z]{1,4}_|\d{1,8}_){0,2}[^_/?]{1,40}?)(?:${REPOSTING})?(?:/apply[^?]*|/)?(?:\?|$)`;

function system(name: string, domains: string[], ...patterns: string[]): JobSystem {
  return { name, domains, patterns: patterns.map((pattern) => new RegExp(pattern, 'i')) };
}

const parameter = (name: string, id: string): string => `[?&]${name}=(?<id>${id})`;

export const JOB_SYSTEMS: JobSystem[] = [
  system('greenhouse', ['greenhouse.io'], String.raw`/jobs/(?<id>\d+)`, parameter('token', String.raw`\d+(?=&|$)`)),
  system('lever', ['lever.co'], `/(?<id>${UUID})`),
  system('ashby', ['ashbyhq.com'], `/(?<id>${UUID})`),
  system('workable', ['workable.com'], '/(?:j|jobs/view|jobs)/(?<id>[0-9a-f]{10})(?![0-9a-z])'),
  system('workday', ['myworkdayjobs.com'], `${SUBDOMAIN}[^?]*?${REQUISITION}`),
  system('workday', ['myworkdaysite.com'], `/(?:recruiting|wday/cxs)/(?<tenant>[^/]+)[^?]*?${REQUISITION}`),
  system(
    'smartrecruiters',
    ['smartrecruiters.com'],
    String.raw`^[^/]+/(?:v1/companies/[^/]+/postings|[^/]+)/(?<id>\d{8,})`,
  ),
  system('icims', ['icims.com'], String.raw`^(?:[^.]*?careers\d*-|jobs-)?(?<tenant>[^.]+)\.[^?]*/jobs/(?<id>\d+)`),
  {
    ...system('jobvite', ['jobvite.com'], '/job/(?<id>o[0-9a-z]{7})', parameter('c?j', 'o[0-9a-z]{7}')),
    caseSensitive: true,
  },
  system('taleo', ['taleo.net'], String.raw`${SUBDOMAIN}[^/]+/careersection/.*[?&]job=(?<id>[\w-]+)`),
  system('taleo', ['taleo.net'], String.raw`^(?=.*[?&]org=(?<tenant>\w+)).*[?&]rid=(?<id>\d+)`),
  system(
    'successfactors',
    ['successfactors.com', 'successfactors.eu', 'sapsf.com', 'sapsf.eu'],
    String.raw`^(?=.*[?&]company=(?<tenant>\w+)).*[?&](?:career_job_req_id|jobId)=(?<id>\d+)`,
  ),
  system('eightfold', ['eightfold.ai'], String.raw`(?:/job/|[?&]pid=)(?<id>\d{9,})`),
  system('personio', ['personio.de', 'personio.com'], String.raw`/job/(?<id>\d+)`),
  system('teamtailor', ['teamtailor.com'], String.raw`/jobs/(?<id>\d+)`),
  system('recruitee', ['recruitee.com'], `${SUBDOMAIN}[^?]*/o/(?<id>[^/?]+)`),
  system('bamboohr', ['bamboohr.com'], String.raw`${SUBDOMAIN}[^/]+/(?:careers/|jobs/view\.php\?id=)(?<id>\d+)`),
  system('breezy', ['breezy.hr'], '/p/(?<id>[0-9a-f]{12,14})'),
  system('rippling', ['rippling.com'], `/jobs/(?<id>${UUID})`),
  system('pinpoint', ['pinpointhq.com'], `/postings/(?<id>${UUID})`),
  {
    ...system('jazzhr', ['applytojob.com'], '/apply/(?:jobs/details/)?(?<id>[0-9a-z]{10})(?![^/?])'),
    caseSensitive: true,
  },
  system(
    'comeet',
    ['comeet.com', 'comeet.co'],
    String.raw`/jobs/[^/]+/(?<tenant>\w\w\.\w{3})/[^/]+/(?<id>\w\w\.\w{3}(?:-\w\w\.\w{3})?)`,
  ),
  { ...system('gem', ['gem.com'], String.raw`^jobs\.gem\.com/[^/]+/(?<id>[\w-]{10,})`), caseSensitive: true },
  system('join', ['join.com'], String.raw`/companies/[^/]+/(?<id>\d{5,})`),
  system('manatal', ['careers-page.com'], `/job/(?<id>[0-9a-z]{6,})`),
  system(
    'dayforce',
    ['dayforcehcm.com'],
    String.raw`^[^/]+/(?:CandidatePortal/)?(?:\w\w-\w\w/)?(?<tenant>[^/]+)/[^?]*?(?:jobs|Posting/View)/(?<id>\d+)`,
  ),
  system('ukg', ['ultipro.com', 'ultipro.ca', 'ukg.net'], parameter('opportunityId', UUID)),
  system('paylocity', ['paylocity.com'], String.raw`/jobs/(?:details|apply)/(?<id>\d+)`),
  system('adp', ['adp.com'], String.raw`^(?=.*[?&]cid=(?<tenant>${UUID})).*[?&]jobId=(?<id>\d+)`),
  system('cornerstone', ['csod.com'], String.raw`${SUBDOMAIN}[^?]*/requisition/(?<id>\d+)`),
  system('linkedin', ['linkedin.com'], String.raw`(?:/jobs/view/(?:[^/?]*-)?|[?&]currentJobId=)(?<id>\d{6,})`),
  system('indeed', ['indeed.com'], parameter('v?jk', '[0-9a-f]{16}')),
  system('glassdoor', ['glassdoor.com'], parameter('(?:jl|jobListingId)', String.raw`\d+`)),

  system('greenhouse', [], parameter('gh_jid', String.raw`\d+`)),
  system('ashby', [], parameter('ashby_jid', UUID)),
  system('oracle', [], String.raw`^(?<tenant>[^/]+)/hcmUI/CandidateExperience/[^?]*/(?:job|preview)/(?<id>[\w-]+)`),
];

/** Sites that list other employers' jobs, by the folded first label of their registrable domain. */
export const JOB_BOARDS = new Set(
  `adzuna arbeitnow bayt bdjobs builtin careerbuilder careerjet cvlibrary dice finn glassdoor hellowork himalayas indeed
  infojobs jobrapido jobstreet jooble joinhandshake linkedin monster naukri reed remoteok remotive seek simplyhired
  stepstone talent totaljobs wellfound welcometothejungle weworkremotely xing ziprecruiter`.split(/\s+/),
);
