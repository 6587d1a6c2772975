import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

/** Whatever is asked for. */
const PAGE_SIZE = 10;
const NOT_ENABLED = jsonReply({ message: 'PCSX is not enabled for this user.' }, 403);

function list(board: PracticeBoard, request: SiteRequest) {
  const jobs = pageOf(board, numberIn(request, 'start'), PAGE_SIZE);
  const positions = jobs.map((job) => ({ id: Number(job.id), name: job.title, locations: [job.location] }));
  return { count: board.jobs.length, positions };
}

function details({ jobs }: PracticeBoard, { url }: SiteRequest): Reply {
  const job = jobs.find(({ id }) => id === url.searchParams.get('position_id'));
  return job ? jsonReply({ data: { id: job.id, jobDescription: job.description } }) : NOT_FOUND;
}

export const eightfold: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.eightfold.ai/careers?domain=${slug}.example`,
  hosts: (boards) => ({
    '*.eightfold.ai': boardRoutes(boards, {
      '/api/pcsx/search': (board, request) => (board.feedOff ? NOT_ENABLED : jsonReply({ data: list(board, request) })),
      '/api/pcsx/position_details': (board, request) => (board.feedOff ? NOT_ENABLED : details(board, request)),
      '/api/apply/v2/jobs': (board, request) => jsonReply(list(board, request)),
      '/api/apply/v2/jobs/:id': forJob((job) => jsonReply({ id: job.id, job_description: job.description })),
    }),
  }),
};
