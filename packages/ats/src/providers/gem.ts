import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { joinLocations } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, wholeBoard } from '../kit/reading.ts';
import { isGone, readJson } from '../kit/reply.ts';
import { getJson, postJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { entries, listOf, maybe, named, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

type GemBoard = Board<{ slug: string }>;

const HOSTED_QUERY = `query JobBoardList($boardId: String!) { oatsExternalJobPostings(boardId: $boardId) {
  jobPostings { extId title locations { name } job { department { name } locationType employmentType } } } }`;

const Job = z.object({
  id: required,
  title: required,
  absolute_url: text,
  location: named,
  offices: listOf(z.object({ location: named })),
  location_type: text,
  departments: listOf(named),
  employment_type: text,
  first_published_at: text,
  content: text,
});
const HostedJob = z.object({
  extId: required,
  title: required,
  locations: listOf(named),
  job: maybe({ department: named, locationType: text, employmentType: text }),
});
const HostedReply = z.tuple(
  [z.object({ data: z.object({ oatsExternalJobPostings: maybe({ jobPostings: entries }) }) })],
  z.unknown(),
);

function toRow(job: z.infer<typeof Job>): Row {
  return {
    title: job.title,
    externalId: job.id,
    url: job.absolute_url,
    location: joinLocations([job, ...job.offices].map(({ location }) => location?.name)),
    workplace: job.location_type,
    department: job.departments[0]?.name,
    employmentType: job.employment_type,
    postedAt: job.first_published_at,
    description: job.content,
  };
}

function hostedRequest({ params }: GemBoard): PageRequest {
  const operation = { operationName: 'JobBoardList', query: HOSTED_QUERY, variables: { boardId: params.slug } };
  return postJson('https://jobs.gem.com/api/public/graphql/batch', [operation]);
}

/** Reads the list behind the hosted page. No jobs here, after a 404 from the feed, is taken for no board. */
function readHosted(response: PageResponse, board: GemBoard): Reading {
  const postings = readJson(response, HostedReply)[0].data.oatsExternalJobPostings?.jobPostings;
  if (!postings?.length) throw new ReadError('gone', `Gem has no board named "${board.params.slug}".`);
  return wholeBoard(
    readRows(response, postings, HostedJob, ({ extId, title, locations, job }) => ({
      title,
      externalId: extId,
      url: `${board.url}/${extId}`,
      location: joinLocations(locations.map((place) => place?.name)),
      workplace: job?.locationType,
      department: job?.department?.name,
      employmentType: job?.employmentType,
    })),
  );
}

export const gem: Provider<GemBoard['params']> = {
  id: 'gem',
  label: 'Gem',
  pace: SHARED_PACE,
  documented: true,
  anonymous: true,
  domains: ['gem.com'],
  fromUrl({ host, path }) {
    if (host !== 'jobs.gem.com' && host !== 'api.gem.com') return null;
    const slug = path[0] === 'job_board' ? segmentAfter(path, 'v0') : path[0];
    return isSlug(slug, 'api', 'v0') ? makeBoard('gem', slug, `https://jobs.gem.com/${slug}`, { slug }) : null;
  },
  start: ({ params }) => getJson(`https://api.gem.com/job_board/v0/${params.slug}/job_posts/`),
  read(response, board) {
    if (response.request.method === 'POST') return readHosted(response, board);
    if (isGone(response)) return continueWith(hostedRequest(board));
    return wholeBoard(readRows(response, readJson(response, entries), Job, toRow));
  },
};
