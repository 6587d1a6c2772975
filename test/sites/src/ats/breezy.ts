import { jsonReply, redirectReply } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts } from './board.ts';
import { jobPage, page } from './pages.ts';

function toEntry(job: PracticeJob, origin: string) {
  const location = { name: job.location, city: job.city, country: { id: job.country }, is_remote: false };
  return {
    id: job.id,
    name: job.title,
    url: `${origin}/p/${job.id}`,
    company: { name: job.company },
    location,
    locations: [location],
    department: null,
    salary: '',
  };
}

export const breezy: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.breezy.hr/`,
  hosts: (boards) => ({
    '*.breezy.hr': boardRoutes(
      boards,
      {
        '/json': ({ jobs }, { url }) => jsonReply(jobs.map((job) => toEntry(job, url.origin))),
        '/p/:id': forJob(jobPage),
      },
      redirectReply('https://breezy.hr/'),
    ),
    'breezy.hr': () => page('Hiring software'),
  }),
};
