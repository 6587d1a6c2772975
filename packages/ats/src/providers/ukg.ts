import type { PageRequest, Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard } from '../kit/address.ts';
import { readEmbeddedJson } from '../kit/embedded-json.ts';
import { compact, distinctPlaces, joinLocations, placeLabel } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { offsetPage } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, flag, listOf, maybe, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

const HOST = /^(?:recruiting\d?\.ultipro\.(?:com|ca)|[\w-]+\.rec\.pro\.ukg\.net)$/;
/** By `JobLocationType`. */
const WORKPLACES = ['hybrid', 'onsite', 'remote'];

const Office = z.object({
  LocalizedName: text,
  LocalizedDescription: text,
  Address: maybe({ City: text, State: maybe({ Name: text }), Country: maybe({ Name: text }) }),
});
const Job = z.object({
  Id: required,
  Title: required,
  Locations: listOf(Office),
  JobLocationType: text,
  JobCategoryName: text,
  FullTime: flag,
  PostedDate: text,
});
const Reply = z.object({ totalCount: count, opportunities: entries });
const Opportunity = z.object({ Description: text });

function search({ url }: Board, offset: number): PageRequest {
  const order = { Value: 'postedDateDesc', PropertyName: 'PostedDate', Ascending: false };
  const opportunitySearch = { Top: 50, Skip: offset, QueryString: '', OrderBy: [order], Filters: [] };
  return postJson(`${url}/JobBoardView/LoadSearchResults`, { opportunitySearch }, { state: offset });
}

function toPlace({ Address }: z.infer<typeof Office>) {
  return { city: Address?.City, region: Address?.State?.Name, country: Address?.Country?.Name };
}

function toRow(job: z.infer<typeof Job>, board: Board): Row {
  return {
    title: job.Title,
    externalId: job.Id,
    url: `${board.url}/OpportunityDetail?opportunityId=${job.Id}`,
    // An office's name is often an internal code, so its address comes first.
    location: joinLocations(
      job.Locations.map((office) => placeLabel(toPlace(office)) ?? office.LocalizedDescription ?? office.LocalizedName),
    ),
    places: distinctPlaces(job.Locations.map(toPlace)),
    workplace: WORKPLACES[Number(job.JobLocationType)],
    department: job.JobCategoryName,
    employmentType: typeof job.FullTime === 'boolean' ? `${job.FullTime ? 'Full' : 'Part'} Time` : undefined,
    postedAt: job.PostedDate,
  };
}

export const ukg: Provider = {
  id: 'ukg',
  label: 'UKG Pro',
  pace: SHARED_PACE,
  documented: false,
  domains: ['ultipro.com', 'ultipro.ca', 'ukg.net'],
  fromUrl({ host, path: [code, kind, id] }) {
    if (!HOST.test(host) || kind?.toLowerCase() !== 'jobboard' || !isSlug(code) || !isSlug(id)) return null;
    return makeBoard('ukg', `${code}/${id}`, `https://${host}/${code}/JobBoard/${id}`, {});
  },
  start: (board) => search(board, 0),
  read(response, board) {
    const { totalCount: total, opportunities } = readJson(response, Reply);
    const rows = readRows(response, opportunities, Job, (job) => toRow(job, board));
    const position = { offset: stateOf<number>(response), received: opportunities.length, total };
    return offsetPage(rows, position, (offset) => search(board, offset));
  },
  detail: {
    request: ({ url }) => (url ? { url } : null),
    read: (response) =>
      compact({
        description: readEmbeddedJson(response, /CandidateOpportunityDetail\(\s*\{/, Opportunity).Description,
      }),
  },
};
