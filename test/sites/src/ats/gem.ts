import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard } from './board.ts';

const boardUrl = (slug: string) => `https://jobs.gem.com/${slug}`;

function jobPosts({ slug, jobs, feedOff }: PracticeBoard): Reply {
  const posts = jobs.map(({ id, title, location, description }) => ({
    id,
    title,
    absolute_url: `${boardUrl(slug)}/${id}`,
    location: { name: location },
    content: description,
  }));
  return feedOff ? NOT_FOUND : jsonReply(posts);
}

function graphql(boards: PracticeBoard[], { method, body }: SiteRequest): Reply {
  if (method !== 'POST') return NOT_FOUND;
  const [{ variables }] = JSON.parse(body);
  const jobs = boards.find(({ slug }) => slug === variables.boardId)?.jobs ?? [];
  const jobPostings = jobs.map(({ id, title, location }) => ({ extId: id, title, locations: [{ name: location }] }));
  return jsonReply([{ data: { oatsExternalJobPostings: { jobPostings } } }]);
}

export const gem: PracticeAts = {
  boardUrl,
  hosts: (boards) => ({
    'api.gem.com': boardRoutes(boards, { '/job_board/v0/:slug/job_posts': jobPosts }),
    'jobs.gem.com': (request) => graphql(boards, request),
  }),
};
