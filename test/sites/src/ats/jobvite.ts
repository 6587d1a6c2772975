import { type Reply, redirectReply, type SiteRequest } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { jobPage, page } from './pages.ts';

const PAGE_SIZE = 50;

function searchPage(board: PracticeBoard, request: SiteRequest): Reply {
  const offset = numberIn(request, 'p') * PAGE_SIZE;
  const rows = pageOf(board, offset, PAGE_SIZE).map(
    (job) => `<tr><td class="jv-job-list-name"><a href="/${board.slug}/job/o${job.id}">${escapeHtml(job.title)}</a></td>
<td class="jv-job-list-location">${job.location}</td></tr>`,
  );
  const count = `<div class="jv-pagination-text">${offset + 1}-${offset + rows.length} of ${board.jobs.length}</div>`;
  return page(`${board.company} Careers`, `<table>${rows.join('')}</table>${count}`);
}

export const jobvite: PracticeAts = {
  boardUrl: (slug) => `https://jobs.jobvite.com/${slug}`,
  hosts: (boards) => ({
    'jobs.jobvite.com': boardRoutes(
      boards,
      { '/:slug/search': searchPage, '/:slug/job/o:id': forJob(jobPage) },
      redirectReply('https://search.jobvite.com/?invalid=1'),
    ),
    'search.jobvite.com': () => page('Job search'),
  }),
};
