import { jsonReply } from '../handler.ts';
import { scriptJson, slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard } from './board.ts';
import { page } from './pages.ts';

const UID = 'A1.00B';
const boardUrl = (slug: string) => `https://www.comeet.com/jobs/${slug}/${UID}`;
const tokenOf = ({ slug }: PracticeBoard) => `TOKEN${slug}`;

function toPosition(board: PracticeBoard, job: PracticeJob) {
  return {
    uid: job.id,
    name: job.title,
    company_name: job.company,
    url_comeet_hosted_page: `${boardUrl(board.slug)}/${slugOf(job.title)}/${job.id}`,
    position_url: `https://www.comeet.co/careers-api/2.0/company/${UID}/positions/${job.id}?token=${tokenOf(board)}`,
    location: { name: job.city, city: job.city, country: job.country },
    details: [
      { name: 'Description', value: job.description },
      { name: 'Requirements', value: null },
    ],
  };
}

/** Every board has the same uid, so one server can hold only one of them for a harvest. */
export const comeet: PracticeAts = {
  boardUrl,
  hosts: (boards) => ({
    'www.comeet.com': boardRoutes(boards, {
      [`/jobs/:slug/${UID}`]: (board) =>
        page(board.company, `<script>COMPANY_DATA = ${scriptJson({ name: '"}', token: tokenOf(board) })};</script>`),
    }),
    'www.comeet.co'({ url }) {
      const board = boards.find((candidate) => tokenOf(candidate) === url.searchParams.get('token'));
      return board ? jsonReply(board.jobs.map((job) => toPosition(board, job))) : jsonReply({ status: 400 }, 400);
    },
  }),
};
