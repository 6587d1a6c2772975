import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { scriptJson } from '../html.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { jobPage, page } from './pages.ts';

const PAGE_SIZE = 10;

function search(board: PracticeBoard, from: number, size: number) {
  const jobs = pageOf(board, from, size).map(({ id, title, location }) => ({
    jobId: id,
    title,
    location,
    descriptionTeaser: 'Join us.',
  }));
  return { totalHits: board.jobs.length, data: { jobs } };
}

function widgets(board: PracticeBoard, { body }: SiteRequest): Reply {
  const { lang, jobs, from, size } = JSON.parse(body);
  if (board.feedOff) return jsonReply({ tokenAvailable: false }, 403);
  return jsonReply({
    refineSearch: jobs && lang === 'en_global' ? search(board, from, size) : { totalHits: 0, data: {} },
  });
}

function searchPage(board: PracticeBoard, request: SiteRequest): Reply {
  const data = scriptJson({ eagerLoadRefineSearch: search(board, numberIn(request, 'from'), PAGE_SIZE) });
  return page('Search results', `<script>var phApp = {}; phApp.ddo = ${data};</script>`);
}

export const phenom: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.phenom.example/global/en/search-results`,
  hosts: (boards) => ({
    '*.phenom.example': boardRoutes(boards, {
      '/widgets': widgets,
      '/global/en/search-results': searchPage,
      '/global/en/job/:id': forJob(jobPage),
    }),
  }),
};
