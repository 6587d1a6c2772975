import { jsonReply } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts } from './board.ts';

const boardUrl = (slug: string) => `https://job-boards.greenhouse.io/${slug}`;

function toEntry(slug: string, job: PracticeJob, query: URLSearchParams) {
  const { min, max, currency } = job.pay;
  return {
    id: Number(job.id),
    title: job.title,
    company_name: job.company,
    absolute_url: `${boardUrl(slug)}/jobs/${job.id}`,
    location: { name: job.location },
    metadata: [{ name: 'Employment Type', value: job.type, value_type: 'single_select' }],
    first_published: `${job.date}T09:00:00-04:00`,
    updated_at: '2026-12-20T09:00:00-04:00',
    application_deadline: null,
    language: 'en',
    ...(query.has('content') && {
      content: escapeHtml(job.description),
      departments: [{ name: job.department }],
      offices: [{ name: job.city, location: job.location }],
    }),
    ...(query.has('pay_transparency') && {
      pay_input_ranges: [
        { min_cents: min * 100, max_cents: max * 100, currency_type: currency, title: 'Annual Salary:' },
      ],
    }),
  };
}

export const greenhouse: PracticeAts = {
  boardUrl,
  hosts: (boards) => ({
    'boards-api.greenhouse.io': boardRoutes(
      boards,
      {
        '/v1/boards/:slug': ({ company }) => jsonReply({ name: company, content: '' }),
        '/v1/boards/:slug/jobs': ({ slug, jobs }, { url }) =>
          jsonReply({ jobs: jobs.map((job) => toEntry(slug, job, url.searchParams)), meta: { total: jobs.length } }),
      },
      jsonReply({ status: 404, error: 'Job not found' }, 404),
    ),
    'job-boards.greenhouse.io': boardRoutes([], {}),
  }),
};
