import type { Reply, SiteRequest } from '../handler.ts';
import { escapeHtml, slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { jobPage, page } from './pages.ts';

const PAGE_SIZE = 20;

function toCard(job: PracticeJob, origin: string): string {
  const href = `${origin}/jobs/${job.id}/${slugOf(job.title)}/job?in_iframe=1`;
  return `<li class="iCIMS_JobCardItem"><div class="row">
<div><span class="sr-only field-label">Job Locations</span> <span>${job.location}</span></div>
<div><a href="${href}"><span class="sr-only field-label">Title</span> <h3>${escapeHtml(job.title)}</h3></a></div>
<dl><dt>Category</dt> <dd>${job.department}</dd></dl></div></li>`;
}

function searchPage(board: PracticeBoard, request: SiteRequest): Reply {
  const number = numberIn(request, 'pr');
  const cards = pageOf(board, number * PAGE_SIZE, PAGE_SIZE).map((job) => toCard(job, request.url.origin));
  const results = `<h2>Page ${number + 1} of ${Math.ceil(board.jobs.length / PAGE_SIZE)}</h2><ul>${cards.join('')}</ul>`;
  return page(`Job Listings at ${board.company}`, cards.length ? results : 'Sorry, no jobs were found.');
}

export const icims: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.icims.com/jobs/search`,
  hosts: (boards) => ({
    '*.icims.com': boardRoutes(boards, { '/jobs/search': searchPage, '/jobs/:id/[^/]+/job': forJob(jobPage) }),
  }),
};
