import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { jobPosting } from '../listing/render-detail.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard } from './board.ts';

function feed({ jobs }: PracticeBoard, { url }: SiteRequest): Reply {
  const dataFeedElement = jobs.map((job) => ({ item: { ...jobPosting(job), url: `${url.origin}/jobs/${job.id}/` } }));
  return jsonReply({ '@type': 'DataFeed', numberOfItems: jobs.length, dataFeedElement });
}

export const softgarden: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.career.softgarden.de/`,
  hosts: (boards) => ({ '*.career.softgarden.de': boardRoutes(boards, { '/jobs.feed.json': feed }) }),
};
