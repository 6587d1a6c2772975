import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { slugOf } from '../html.ts';
import { jobPosting } from '../listing/render-detail.ts';
import { boardRoutes, numberIn, type PracticeAts, type PracticeBoard, pageOf, uuidOf } from './board.ts';

const PAGE_SIZE = 100;

function feed(board: PracticeBoard, request: SiteRequest): Reply {
  const { origin } = request.url;
  const number = numberIn(request, 'page') || 1;
  const items = pageOf(board, (number - 1) * PAGE_SIZE, PAGE_SIZE).map((job) => ({
    id: uuidOf(job),
    title: job.title,
    url: `${origin}/jobs/${job.id}-${slugOf(job.title)}`,
    date_published: `${job.date}T09:00:00+01:00`,
    content_html: job.description,
    _jobposting: jobPosting(job),
  }));
  const hasNext = number * PAGE_SIZE < board.jobs.length;
  const next_url = hasNext ? `${origin}/jobs.json?page=${number + 1}&per_page=${PAGE_SIZE}` : undefined;
  return jsonReply({ title: board.company, items, next_url });
}

export const teamtailor: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.teamtailor.com/jobs`,
  hosts: (boards) => ({ '*.teamtailor.com': boardRoutes(boards, { '/jobs.json': feed }) }),
};
