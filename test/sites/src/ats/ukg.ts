import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { scriptJson } from '../html.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { page } from './pages.ts';

const BOARD_PATH = 'JobBoard/0a1b2c3d-0000-4000-8000-00000000abcd';

function search(board: PracticeBoard, { body }: SiteRequest): Reply {
  const { Skip, Top } = JSON.parse(body).opportunitySearch;
  const opportunities = pageOf(board, Skip, Top).map((job) => ({
    Id: job.id,
    Title: job.title,
    Locations: [{ LocalizedName: 'HQ-01', Address: { City: job.city, State: null, Country: { Name: job.country } } }],
    JobLocationType: 0,
    FullTime: job.type === 'Full-time',
  }));
  return jsonReply({ opportunities, totalCount: board.jobs.length });
}

function opportunityPage({ jobs }: PracticeBoard, { url }: SiteRequest): Reply {
  const job = jobs.find(({ id }) => id === url.searchParams.get('opportunityId'));
  if (!job) return NOT_FOUND;
  const data = scriptJson({ Title: job.title, Description: job.description });
  return page(job.title, `<script>var opportunity = new US.Opportunity.CandidateOpportunityDetail(${data});</script>`);
}

export const ukg: PracticeAts = {
  boardUrl: (slug) => `https://recruiting.ultipro.com/${slug}/${BOARD_PATH}`,
  hosts: (boards) => ({
    'recruiting.ultipro.com': boardRoutes(boards, {
      [`/:slug/${BOARD_PATH}/JobBoardView/LoadSearchResults`]: search,
      [`/:slug/${BOARD_PATH}/OpportunityDetail`]: opportunityPage,
    }),
  }),
};
