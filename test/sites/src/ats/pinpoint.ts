import { jsonReply } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts, uuidOf } from './board.ts';
import { page } from './pages.ts';

function toEntry(job: PracticeJob, origin: string) {
  return {
    id: job.id,
    title: job.title,
    url: `${origin}/en/postings/${uuidOf(job)}`,
    location: { name: job.city, city: job.city, province: '' },
    compensation_visible: false,
    compensation_minimum: job.pay.min,
    compensation_currency: job.pay.currency,
    description: job.description,
    benefits: '',
    benefits_header: 'Benefits',
  };
}

export const pinpoint: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.pinpointhq.com/`,
  hosts: (boards) => ({
    '*.pinpointhq.com': boardRoutes(boards, {
      '/postings.json': ({ jobs }, { url }) => jsonReply({ data: jobs.map((job) => toEntry(job, url.origin)) }),
      '': ({ company }) => page(`Jobs at ${company} | ${company} Careers`),
    }),
  }),
};
