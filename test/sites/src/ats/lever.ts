import { jsonReply } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts, uuidOf } from './board.ts';
import { page } from './pages.ts';

function toEntry(boardUrl: string, job: PracticeJob) {
  const { min, max, currency } = job.pay;
  const [opening = '', duties = ''] = job.description.split(/<h2>.*?<ul>|<\/ul>/);
  return {
    id: uuidOf(job),
    text: job.title,
    hostedUrl: `${boardUrl}/${uuidOf(job)}`,
    categories: { location: job.location, allLocations: [job.location], team: job.department, commitment: job.type },
    workplaceType: 'unspecified',
    salaryRange: { min, max, currency, interval: 'per-year-salary' },
    createdAt: Date.parse(job.date),
    description: opening,
    lists: [{ text: 'What you will do', content: duties }],
  };
}

function instance(domain: string): PracticeAts {
  const boardUrl = (slug: string) => `https://jobs.${domain}/${slug}`;
  return {
    boardUrl,
    hosts: (boards) => ({
      [`api.${domain}`]: boardRoutes(
        boards,
        {
          '/v0/postings/:slug': ({ slug, company, jobs }, { url }) =>
            url.searchParams.get('mode') === 'json'
              ? jsonReply(jobs.map((job) => toEntry(boardUrl(slug), job)))
              : page(company),
        },
        jsonReply({ ok: false, error: 'Document not found' }, 404),
      ),
      [`jobs.${domain}`]: boardRoutes(boards, {
        '/:slug': ({ slug, company, jobs }) =>
          page(
            company,
            jobs.map((job) => `<a href="${boardUrl(slug)}/${uuidOf(job)}">${escapeHtml(job.title)}</a>`).join(''),
          ),
      }),
    }),
  };
}

export const lever = instance('lever.co');
export const leverEu = instance('eu.lever.co');
