import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { boardRoutes, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

const PAGE_SIZE = 10;

function list(board: PracticeBoard, request: SiteRequest): Reply {
  const number = numberIn(request, 'page') || 1;
  const results = pageOf(board, (number - 1) * PAGE_SIZE, PAGE_SIZE).map((job) => ({
    hash: job.id,
    position_name: job.title,
    location_display: job.location,
    description: job.description,
  }));
  const count = board.jobs.length;
  const next = number * PAGE_SIZE < count ? `${request.url.origin}${request.url.pathname}?page=${number + 1}` : null;
  return jsonReply({ count, next, results });
}

export const manatal: PracticeAts = {
  boardUrl: (slug) => `https://www.careers-page.com/${slug}`,
  hosts: (boards) => ({ 'www.careers-page.com': boardRoutes(boards, { '/api/v1.0/c/:slug/jobs': list }) }),
};
