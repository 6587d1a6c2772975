import { jsonReply, type Reply } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard } from './board.ts';
import { jobPage, page } from './pages.ts';

function toOffer(job: PracticeJob, origin: string) {
  return {
    id: Number(job.id),
    title: job.title,
    company_name: job.company,
    careers_url: `${origin}/o/${job.id}`,
    location: job.location,
    locations: [{ city: job.city, state: null, country: job.country }],
    on_site: true,
    salary: { min: String(job.pay.min), max: '0', currency: job.pay.currency, period: 'year' },
    published_at: `${job.date} 09:00:00 UTC`,
    description: job.description,
    requirements: '<p>Curiosity.</p>',
  };
}

function careersPage({ company, jobs }: PracticeBoard): Reply {
  const rows = jobs.map(
    (job) =>
      `<li class="job"><a href="/o/${job.id}">${escapeHtml(job.title)}</a> <span class="location">${job.location}</span></li>`,
  );
  return page(`Careers at ${company}`, `<main><h1>Open positions</h1><ul>${rows.join('')}</ul></main>`);
}

export const recruitee: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.recruitee.com/`,
  hosts: (boards) => ({
    '*.recruitee.com': boardRoutes(boards, {
      '/api/offers': ({ jobs, feedOff }, { url }) =>
        feedOff
          ? jsonReply({ error: 'Unauthorized' }, 401)
          : jsonReply({ offers: jobs.map((job) => toOffer(job, url.origin)) }),
      '/o/:id': forJob(jobPage),
      '': careersPage,
    }),
  }),
};
