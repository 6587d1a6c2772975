import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { boardRoutes, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

function list(board: PracticeBoard, request: SiteRequest): Reply {
  const size = numberIn(request, 'limit') || 10;
  const jobs = pageOf(board, (numberIn(request, 'page') - 1) * size, size).map(
    ({ id, title, city, country, description }) => ({
      data: { slug: id, title, city, country, description, salary_min_value: 0, salary_currency: '' },
    }),
  );
  return jsonReply({ jobs, totalCount: board.jobs.length });
}

export const jibe: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.jibeapply.com/jobs`,
  hosts: (boards) => ({ '*.jibeapply.com': boardRoutes(boards, { '/api/jobs': list }) }),
};
