import { jsonReply, redirectReply } from '../handler.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts } from './board.ts';
import { page } from './pages.ts';

function toEntry(job: PracticeJob) {
  return {
    id: job.id,
    jobOpeningName: job.title,
    departmentLabel: job.department,
    location: { city: null, state: null },
    atsLocation: { city: job.city, state: null, province: null, country: job.country },
    isRemote: null,
    locationType: '1',
  };
}

export const bamboohr: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.bamboohr.com/careers`,
  hosts: (boards) => ({
    '*.bamboohr.com': boardRoutes(
      boards,
      {
        '/careers/list': ({ jobs }) => jsonReply({ meta: { totalCount: jobs.length }, result: jobs.map(toEntry) }),
        '/careers/company-info': ({ company }) => jsonReply({ result: { name: company } }),
        '/careers/:id/detail': forJob(({ description, date, pay }) =>
          jsonReply({ result: { jobOpening: { description, datePosted: date, compensation: pay.text } } }),
        ),
      },
      redirectReply('https://www.bamboohr.com/'),
    ),
    'www.bamboohr.com': () => page('HR software'),
  }),
};
