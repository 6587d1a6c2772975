import {
  type PageRequest,
  type PageResponse,
  type PlaceParts,
  ReadError,
  type Reading,
  type Row,
} from '@jobfleet/core';
import * as z from 'zod';
import { makeBoard, segmentAfter } from '../kit/address.ts';
import { distinctPlaces, joinLocations, payOf } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, wholeBoard } from '../kit/reading.ts';
import { isGone, readJson } from '../kit/reply.ts';
import { getJson, postJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, entries, flag, listOf, maybe, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

type AshbyBoard = Board<{ slug: string }>;

/** Names can hold dots and spaces. */
const NAME = /^(?!api$)[\p{L}\p{N}][\p{L}\p{N} _.,&'()+-]{0,99}$/u;

const QUERIES = {
  ApiJobBoardWithTeams: `jobBoard: jobBoardWithTeams(organizationHostedJobsPageName: $organizationHostedJobsPageName) {
    teams { id name }
    jobPostings { id title teamId locationName employmentType secondaryLocations { locationName } compensationTierSummary }
  }`,
  ApiOrganizationFromHostedJobsPageName: `organization: organizationFromHostedJobsPageName(
    organizationHostedJobsPageName: $organizationHostedJobsPageName) { name publicWebsite }`,
};

const Office = z.object({
  location: text,
  address: maybe({ postalAddress: maybe({ addressLocality: text, addressRegion: text, addressCountry: text }) }),
});
const Job = Office.extend({
  id: required,
  title: required,
  isListed: flag,
  jobUrl: text,
  applyUrl: text,
  secondaryLocations: listOf(Office),
  workplaceType: text,
  isRemote: flag,
  department: text,
  team: text,
  employmentType: text,
  compensation: maybe({
    scrapeableCompensationSalarySummary: text,
    summaryComponents: listOf(
      z.object({ compensationType: text, interval: text, currencyCode: text, minValue: amount, maxValue: amount }),
    ),
  }),
  publishedAt: text,
  descriptionHtml: text,
});
const Reply = z.object({ jobs: entries });

const HostedJob = z.object({
  id: required,
  title: required,
  teamId: text,
  locationName: text,
  secondaryLocations: listOf(z.object({ locationName: text })),
  employmentType: text,
  compensationTierSummary: text,
});
const HostedBoard = z.object({ teams: listOf(z.object({ id: text, name: text })), jobPostings: entries });
const HostedReply = z.object({ data: z.object({ jobBoard: HostedBoard.nullable() }) });
const About = z.object({ data: z.object({ organization: maybe({ name: text, publicWebsite: text }) }) });

function boardOf(slug: string): AshbyBoard {
  return makeBoard('ashby', slug, `https://jobs.ashbyhq.com/${encodeURIComponent(slug)}`, { slug });
}

function graphql(operationName: keyof typeof QUERIES, { params }: AshbyBoard): PageRequest {
  return postJson(`https://jobs.ashbyhq.com/api/non-user-graphql?op=${operationName}`, {
    operationName,
    query: `query ${operationName}($organizationHostedJobsPageName: String!) { ${QUERIES[operationName]} }`,
    variables: { organizationHostedJobsPageName: params.slug },
  });
}

function toPlace({ address }: z.infer<typeof Office>): PlaceParts {
  const postal = address?.postalAddress;
  return { city: postal?.addressLocality, region: postal?.addressRegion, country: postal?.addressCountry };
}

function toRow(job: z.infer<typeof Job>): Row | null {
  if (job.isListed === false) return null;
  const offices = [job, ...job.secondaryLocations];
  const salary = job.compensation?.summaryComponents.find((part) => part.compensationType === 'Salary');
  return {
    title: job.title,
    externalId: job.id,
    url: job.jobUrl,
    applyUrl: job.applyUrl,
    location: joinLocations(offices.map((office) => office.location)),
    places: distinctPlaces(offices.map(toPlace)),
    // `isRemote` is true on hybrid jobs too.
    workplace: job.workplaceType ?? (job.isRemote ? 'Remote' : undefined),
    department: job.department ?? job.team,
    employmentType: job.employmentType,
    salary: job.compensation?.scrapeableCompensationSalarySummary,
    pay: payOf({
      min: salary?.minValue,
      max: salary?.maxValue,
      currency: salary?.currencyCode,
      period: salary?.interval,
    }),
    postedAt: job.publishedAt,
    description: job.descriptionHtml,
  };
}

/** Reads the list behind the hosted page, which answers even when the employer has the posting API off. */
function readHosted(response: PageResponse, board: AshbyBoard): Reading {
  const { jobBoard } = readJson(response, HostedReply).data;
  if (!jobBoard) throw new ReadError('gone', `Ashby has no board named "${board.params.slug}".`);
  const teams = new Map(jobBoard.teams.map(({ id, name }) => [id, name]));
  return wholeBoard(
    readRows(response, jobBoard.jobPostings, HostedJob, (job) => ({
      title: job.title,
      externalId: job.id,
      url: `${board.url}/${job.id}`,
      location: joinLocations([job, ...job.secondaryLocations].map((place) => place.locationName)),
      department: teams.get(job.teamId),
      employmentType: job.employmentType,
      salary: job.compensationTierSummary,
    })),
  );
}

export const ashby: Provider<AshbyBoard['params']> = {
  id: 'ashby',
  label: 'Ashby',
  pace: { ...SHARED_PACE, rate: 5, concurrency: 8 },
  documented: true,
  anonymous: true,
  domains: ['ashbyhq.com'],
  fromUrl({ host, path }) {
    if (host !== 'jobs.ashbyhq.com' && host !== 'api.ashbyhq.com') return null;
    const slug = (host.startsWith('api') ? segmentAfter(path, 'job-board') : path[0]) ?? '';
    return NAME.test(slug) ? boardOf(slug) : null;
  },
  guess: (slug) => [boardOf(slug)],
  identify: identifyBy(
    (board) => graphql('ApiOrganizationFromHostedJobsPageName', board),
    (response) => {
      const { organization } = readJson(response, About).data;
      return { company: organization?.name, site: organization?.publicWebsite };
    },
  ),
  start: ({ params }) =>
    getJson(
      `https://api.ashbyhq.com/posting-api/job-board/${encodeURIComponent(params.slug)}?includeCompensation=true`,
    ),
  read(response, board) {
    if (response.request.method === 'POST') return readHosted(response, board);
    if (isGone(response)) return continueWith(graphql('ApiJobBoardWithTeams', board));
    return wholeBoard(readRows(response, readJson(response, Reply).jobs, Job, toRow));
  },
  detailOnPage: true,
};
