import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

const PAGE_SIZE = 25;
const CSRF_TOKEN = 'TOKEN0123';
const COOKIE = 'csrf=abc';

function search(board: PracticeBoard, { headers, body }: SiteRequest): Reply {
  if (headers['x-csrf-token'] !== CSRF_TOKEN || !headers.cookie?.includes(COOKIE)) return jsonReply({}, 403);
  const { cultureCode, paginationStart } = JSON.parse(body);
  const jobs = cultureCode === 'en-US' ? board.jobs : [];
  const jobPostings = pageOf({ jobs }, paginationStart, PAGE_SIZE).map((job) => ({
    jobPostingId: Number(job.id),
    jobTitle: job.title,
    jobDescription: job.description,
    postingLocations: [{ formattedAddress: job.location, cityName: job.city, isoCountryCode: job.country }],
  }));
  return jsonReply({ jobPostings, maxCount: jobs.length });
}

function csrfReply(): Reply {
  const reply = jsonReply({ csrfToken: CSRF_TOKEN });
  return { ...reply, headers: { ...reply.headers, 'set-cookie': `${COOKIE}; Path=/; HttpOnly` } };
}

export const dayforce: PracticeAts = {
  boardUrl: (slug) => `https://jobs.dayforcehcm.com/en-US/${slug}/CANDIDATEPORTAL`,
  hosts(boards) {
    const api = boardRoutes(boards, { '/api/geo/:slug/jobposting/search': search });
    return {
      'jobs.dayforcehcm.com': (request) => (request.url.pathname === '/api/auth/csrf' ? csrfReply() : api(request)),
    };
  },
};
