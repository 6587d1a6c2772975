import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

const PAGE_SIZE = 10;

function placesOf({ alsoIn }: PracticeBoard, job: PracticeJob) {
  return [{ city: job.city, region: null, country: job.country }, ...(alsoIn ? [{ city: '', country: alsoIn }] : [])];
}

/** A job comes once for each of its locations. */
function widget(board: PracticeBoard, { url }: SiteRequest): Reply {
  const jobs = board.jobs.flatMap((job) =>
    placesOf(board, job).map((place) => ({
      shortcode: job.id,
      title: job.title,
      url: `https://apply.workable.com/j/${job.id}`,
      locations: [place],
      telecommuting: false,
      department: job.department,
      employment_type: job.type,
      published_on: job.date,
      ...(url.searchParams.has('details') && { description: job.description }),
    })),
  );
  return board.feedOff ? NOT_FOUND : jsonReply({ name: board.company, jobs });
}

function pagedList(board: PracticeBoard, { body }: SiteRequest): Reply {
  const { query, token = '', ...unknownKeys } = JSON.parse(body);
  if (query === undefined || Object.keys(unknownKeys).length) return jsonReply({ error: 'Bad request' }, 400);
  const offset = Number(atob(token));
  const total = board.jobs.length;
  const results = pageOf(board, offset, PAGE_SIZE).map((job) => ({
    shortcode: job.id,
    title: job.title,
    locations: placesOf(board, job),
    department: [job.department],
  }));
  return jsonReply({
    total,
    results,
    nextPage: offset + PAGE_SIZE < total ? btoa(`${offset + PAGE_SIZE}`) : undefined,
  });
}

export const workable: PracticeAts = {
  boardUrl: (slug) => `https://apply.workable.com/${slug}/`,
  hosts: (boards) => ({
    'apply.workable.com': boardRoutes(boards, {
      '/api/v1/widget/accounts/:slug': widget,
      '/api/v3/accounts/:slug/jobs': pagedList,
      '/api/v2/accounts/:slug/jobs/:id': forJob((job) =>
        jsonReply({ shortcode: job.id, description: job.description, requirements: '', benefits: '' }),
      ),
    }),
  }),
};
