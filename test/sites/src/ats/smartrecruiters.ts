import { jsonReply, type Reply, redirectReply, type SiteRequest } from '../handler.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { page } from './pages.ts';

const MOST_ROWS = 100;

function postings(board: PracticeBoard, request: SiteRequest): Reply {
  const jobs = pageOf(board, numberIn(request, 'offset'), Math.min(numberIn(request, 'limit'), MOST_ROWS));
  const content = jobs.map((job) => ({
    id: job.id,
    name: job.title,
    company: { identifier: board.slug, name: board.company },
    location: { city: job.city, country: job.country.toLowerCase(), fullLocation: job.location, remote: false },
    department: {},
    function: { label: job.department },
    releasedDate: `${job.date}T09:00:00.000Z`,
  }));
  return jsonReply({ totalFound: board.jobs.length, content });
}

export const smartrecruiters: PracticeAts = {
  boardUrl: (slug) => `https://careers.smartrecruiters.com/${slug}`,
  hosts: (boards) => ({
    'api.smartrecruiters.com': boardRoutes(
      boards,
      {
        '/v1/companies/:slug/postings': postings,
        '/v1/companies/:slug/postings/:id': forJob((job) =>
          jsonReply({ jobAd: { sections: { jobDescription: { title: 'Job Description', text: job.description } } } }),
        ),
      },
      jsonReply({ totalFound: 0, content: [] }),
    ),
    'careers.smartrecruiters.com': boardRoutes(
      boards,
      { '/:slug': ({ company }) => page(`Careers at ${company}`) },
      redirectReply('https://jobs.smartrecruiters.com/'),
    ),
  }),
};
