import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';

type FacetName = keyof typeof FACETS;

export interface WorkdayBoard extends PracticeBoard {
  /** Reports and serves every job, where others stop at 2,000. */
  uncapped?: boolean;
  /** All of them unless given. */
  facets?: FacetName[];
  /** Postings that the total counts but no page holds. */
  unserved?: number;
}

const CEILING = 2000;
const MOST_ROWS = 20;

/** A job with no value is missed by that facet. */
const FACETS = {
  jobFamilyGroup: (job: PracticeJob) => job.department,
  timeType: (job: PracticeJob) => job.type,
  locations: (job: PracticeJob) => job.city,
};

function matching(jobs: PracticeJob[], applied: Record<string, string[] | undefined>): PracticeJob[] {
  return jobs.filter((job) => Object.entries(FACETS).every(([name, of]) => applied[name]?.includes(of(job)) ?? true));
}

/** A facet's counts ignore its own filter, and locations are nested in a group. */
function describeFacet(name: FacetName, jobs: PracticeJob[], applied: Record<string, string[]>) {
  const counts = new Map<string, number>();
  for (const id of matching(jobs, { ...applied, [name]: undefined }).map(FACETS[name]))
    if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  const facet = { facetParameter: name, values: [...counts].map(([id, count]) => ({ descriptor: id, id, count })) };
  return name === 'locations' ? { facetParameter: 'locationMainGroup', values: [facet] } : facet;
}

function toEntry({ alsoIn }: PracticeBoard, job: PracticeJob) {
  return {
    title: job.title,
    externalPath: `/job/${slugOf(job.city)}/${slugOf(job.title)}_R-${job.id}-1`,
    locationsText: alsoIn ? '2 Locations' : job.location,
    postedOn: 'Posted 30+ Days Ago',
    bulletFields: [job.type, `R-${job.id}`],
  };
}

function search(board: WorkdayBoard, { body }: SiteRequest): Reply {
  const { appliedFacets, limit, offset, searchText } = JSON.parse(body);
  if (!appliedFacets || searchText === undefined || limit > MOST_ROWS) return jsonReply({ errorCode: 'HTTP_400' }, 400);
  const jobs = matching(board.jobs, appliedFacets).slice(0, board.uncapped ? undefined : CEILING);
  const total = jobs.length + (board.unserved ?? 0);
  const { facets = Object.keys(FACETS) as FacetName[] } = board;
  return jsonReply({
    // Only the first page has these two, and an offset past the end serves that page's jobs again.
    total: offset ? 0 : total,
    facets: offset ? [] : facets.map((name) => describeFacet(name, board.jobs, appliedFacets)),
    jobPostings: pageOf({ jobs }, offset < total ? offset : 0, limit).map((job) => toEntry(board, job)),
  });
}

function describeJob(job: PracticeJob, { alsoIn }: PracticeBoard): Reply {
  const jobPostingInfo = {
    title: job.title,
    jobDescription: job.description,
    location: job.location,
    additionalLocations: alsoIn && [alsoIn],
    startDate: job.date,
    timeType: job.type,
  };
  return jsonReply({ jobPostingInfo, hiringOrganization: { name: '100 Holdings Ltd' } });
}

export const workday: PracticeAts<WorkdayBoard> = {
  boardUrl: (slug) => `https://${slug.replaceAll('_', '-')}.wd5.myworkdayjobs.com/en-US/External`,
  hosts: (boards) => ({
    '*.wd5.myworkdayjobs.com': boardRoutes(
      boards,
      {
        '/wday/cxs/:slug/External/jobs': search,
        '/wday/cxs/:slug/External/job/.+_R-:id-1': forJob(describeJob),
      },
      jsonReply({ errorCode: 'HTTP_422' }, 422),
    ),
  }),
};
