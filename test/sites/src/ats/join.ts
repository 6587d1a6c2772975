import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { scriptJson } from '../html.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { jobPage, page } from './pages.ts';

const PAGE_SIZE = 5;
const PLACEHOLDER: PracticeBoard = { slug: 'placeholder', company: 'Placeholder', jobs: [] };

function listOf(board: PracticeBoard, number: number, size: number) {
  const items = pageOf(board, (number - 1) * size, size).map((job) => ({
    id: Number(job.id),
    idParam: `1${job.id}`,
    title: job.title,
    city: { cityName: job.city, countryName: job.country },
  }));
  return { items, pageCount: Math.ceil(board.jobs.length / size) };
}

function companyPage(board: PracticeBoard, id: number, number: number): Reply {
  const { items, pageCount } = listOf(board, number, PAGE_SIZE);
  const company = { id, name: board.company, domain: board.slug, url: `https://${board.slug}.example` };
  const initialState = { company, jobs: { items, pagination: { pageCount, total: board.jobs.length } } };
  const data = scriptJson({ props: { pageProps: { initialState } } });
  return page(`Jobs at ${board.company}`, `<script id="__NEXT_DATA__" type="application/json">${data}</script>`);
}

function graphql(boards: PracticeBoard[], { body }: SiteRequest): Reply {
  const [id = 0, number = 1, size = 1] = body.match(/\d+/g)?.map(Number) ?? [];
  const board = boards[id] ?? PLACEHOLDER;
  const { items, pageCount } = listOf(board, number, size);
  return board.feedOff ? NOT_FOUND : jsonReply({ data: { publicJobs: { items, pageInfo: { pageCount } } } });
}

export const join: PracticeAts = {
  boardUrl: (slug) => `https://join.com/companies/${slug}`,
  hosts(boards) {
    const pages = boardRoutes(
      boards,
      {
        '/companies/:slug': (board, request) =>
          companyPage(board, boards.indexOf(board), numberIn(request, 'page') || 1),
        '/companies/:slug/1:id': forJob(jobPage),
      },
      companyPage(PLACEHOLDER, boards.length, 1),
    );
    return { 'join.com': (request) => (request.method === 'POST' ? graphql(boards, request) : pages(request)) };
  },
};
