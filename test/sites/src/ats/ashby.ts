import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard, uuidOf } from './board.ts';
import { jobPage } from './pages.ts';

const boardUrl = (slug: string) => `https://jobs.ashbyhq.com/${encodeURIComponent(slug)}`;

function toEntry({ slug, alsoIn }: PracticeBoard, job: PracticeJob) {
  const { min: minValue, max: maxValue, currency: currencyCode } = job.pay;
  return {
    id: uuidOf(job),
    title: ` ${job.title}`,
    isListed: true,
    jobUrl: `${boardUrl(slug)}/${uuidOf(job)}`,
    location: job.location,
    address: { postalAddress: { addressLocality: job.city, addressRegion: '', addressCountry: job.country } },
    secondaryLocations: alsoIn ? [{ location: alsoIn, address: null }] : [],
    workplaceType: 'Hybrid',
    isRemote: true,
    department: job.department,
    publishedAt: `${job.date}T09:00:00.000+00:00`,
    descriptionHtml: job.description,
    compensation: {
      summaryComponents: [
        { compensationType: 'EquityPercentage', interval: 'NONE', currencyCode: null, minValue: 0.1, maxValue: 0.2 },
        { compensationType: 'Salary', interval: '1 YEAR', currencyCode, minValue, maxValue },
      ],
    },
  };
}

function graphql(boards: PracticeBoard[], { body }: SiteRequest): Reply {
  const { query, variables } = JSON.parse(body);
  const board = boards.find(({ slug }) => slug === variables.organizationHostedJobsPageName);
  if (!query.includes('jobBoardWithTeams'))
    return jsonReply({ data: { organization: board ? { name: board.company, publicWebsite: null } : null } });
  const jobPostings = board?.jobs.map((job) => ({ id: uuidOf(job), title: job.title, locationName: job.location }));
  return jsonReply({ data: { jobBoard: board ? { teams: [], jobPostings } : null } });
}

export const ashby: PracticeAts = {
  boardUrl,
  hosts(boards) {
    const pages = boardRoutes(boards, { '/:slug/:id': forJob(jobPage, uuidOf) });
    return {
      'api.ashbyhq.com': boardRoutes(boards, {
        '/posting-api/job-board/:slug': (board) =>
          board.feedOff
            ? NOT_FOUND
            : jsonReply({ jobs: board.jobs.map((job) => toEntry(board, job)), apiVersion: '1' }),
      }),
      'jobs.ashbyhq.com': (request) => (request.method === 'POST' ? graphql(boards, request) : pages(request)),
    };
  },
};
