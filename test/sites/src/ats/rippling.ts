import { jsonReply, NOT_FOUND, type Reply } from '../handler.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard, uuidOf } from './board.ts';

const boardUrl = (slug: string) => `https://ats.rippling.com/${slug}/jobs`;

function entriesOf({ slug, jobs, alsoIn }: PracticeBoard) {
  return jobs.map((job) => ({
    id: uuidOf(job),
    name: job.title,
    url: `${boardUrl(slug)}/${uuidOf(job)}`,
    locations: [job.location, ...(alsoIn ? [alsoIn] : [])].map((name) => ({ name })),
  }));
}

/** A job comes once for each of its locations. */
function firstVersion(board: PracticeBoard): Reply {
  const rows = entriesOf(board).flatMap(({ id, locations, ...job }) =>
    locations.map(({ name }) => ({ uuid: id, ...job, workLocation: { label: name } })),
  );
  return board.feedOff ? NOT_FOUND : jsonReply(rows);
}

export const rippling: PracticeAts = {
  boardUrl,
  hosts: (boards) => ({
    'api.rippling.com': boardRoutes(boards, {
      '/platform/api/ats/v1/board/:slug/jobs': firstVersion,
      '/platform/api/ats/v2/board/:slug/jobs': (board) =>
        jsonReply({ items: entriesOf(board), totalItems: board.jobs.length, totalPages: 1 }),
      '/platform/api/ats/v1/board/:slug/jobs/:id': forJob(
        (job) => jsonReply({ uuid: uuidOf(job), companyName: job.company, description: { role: job.description } }),
        uuidOf,
      ),
    }),
  }),
};
