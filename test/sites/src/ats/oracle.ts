import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { page } from './pages.ts';

const CEILING = 10_000;
const SITE_PATH = '/hcmUI/CandidateExperience/en/sites/Careers';

function finderOf({ url }: SiteRequest): Record<string, string> {
  const terms = url.searchParams.get('finder')?.split(';')[1]?.split(',') ?? [];
  return Object.fromEntries(terms.map((term) => term.replaceAll('"', '').split('=')));
}

function categoriesOf(jobs: PracticeJob[]) {
  const ids = jobs.map((job) => slugOf(job.department)).filter(Boolean);
  return [...new Set(ids)].map((Id) => ({ Id, TotalCount: ids.filter((id) => id === Id).length }));
}

function search(board: PracticeBoard, request: SiteRequest): Reply {
  const { siteNumber, selectedCategoriesFacet: category, ...finder } = finderOf(request);
  const [offset, limit] = [Number(finder.offset), Number(finder.limit)];
  if (siteNumber !== 'CX_1' || offset + limit > CEILING) return jsonReply({ title: 'Bad Request' }, 400);
  const jobs = category ? board.jobs.filter((job) => slugOf(job.department) === category) : board.jobs;
  // The first page is short without being the last.
  const rows = pageOf({ jobs }, offset, offset ? limit : limit - 1);
  const requisitionList = rows.map((job) => ({ Id: job.id, Title: job.title, PrimaryLocation: job.location }));
  const found = {
    TotalJobsCount: jobs.length,
    categoriesFacet: finder.facetsList && !offset ? categoriesOf(jobs) : [],
    ...(request.url.searchParams.has('expand') && { requisitionList }),
  };
  return jsonReply({ items: [found], count: 1, hasMore: false });
}

function details({ jobs }: PracticeBoard, request: SiteRequest): Reply {
  const { Id } = finderOf(request);
  return jsonReply({
    items: jobs.filter(({ id }) => id === Id).map((job) => ({ ExternalDescriptionStr: job.description })),
  });
}

export const oracle: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.fa.us2.oraclecloud.com${SITE_PATH}/jobs`,
  hosts: (boards) => ({
    '*.fa.us2.oraclecloud.com': boardRoutes(boards, {
      [`${SITE_PATH}/jobs`]: ({ company }, { url }) =>
        page(company, '', `<base href="${SITE_PATH}" data-apibaseurl="${url.origin}:443" data-sitenumber="CX_1">`),
      '/hcmRestApi/resources/latest/recruitingCEJobRequisitions': search,
      '/hcmRestApi/resources/latest/recruitingCEJobRequisitionDetails': details,
    }),
  }),
};
