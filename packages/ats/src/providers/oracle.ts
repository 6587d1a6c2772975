import { type Detail, type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { compact, joinLocations, joinSections, section } from '../kit/fields.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage } from '../kit/reading.ts';
import { bodyOf, readJson, retryOn, wrongShape } from '../kit/reply.ts';
import { getJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

/** Where the API is, and its number for the site. A board's URL may have a vanity host and an alias instead. */
type Site = { api: string; number: string };
type OracleBoard = Board<Partial<Site> & Record<string, string>>;
type Cursor = Site & { offset: number; category?: string };

const PAGE_SIZE = 200;
/** `offset + limit` may not exceed this. */
const CEILING = 10_000;
const POD = /^([\w-]+)\.fa\.(?:[\w-]+\.)?oraclecloud\d*\.(?:com|eu)$/;
const SITE_NUMBER = /^CX(?:_\d+)?$/;
const RESOURCES = '/hcmRestApi/resources/latest';

const Job = z.object({
  Id: required,
  Title: required,
  PrimaryLocation: text,
  secondaryLocations: listOf(z.object({ Name: text })),
  WorkplaceType: text,
  Department: text,
  JobFamily: text,
  JobSchedule: text,
  PostedDate: text,
  PostingEndDate: text,
});
// The outer `count` and `hasMore` describe the one-element wrapper, not the jobs.
const Search = z.object({
  TotalJobsCount: count,
  requisitionList: entries,
  categoriesFacet: listOf(z.object({ Id: required, TotalCount: count })),
});
const Reply = z.object({ items: z.tuple([Search]) });
const Texts = z.object({
  ExternalDescriptionStr: text,
  ExternalResponsibilitiesStr: text,
  ExternalQualificationsStr: text,
  CorporateDescriptionStr: text,
});
const JobReply = z.object({ items: z.array(Texts) });

function boardOf(host: string, name: string, siteUrl: string, site?: Site): OracleBoard {
  return makeBoard('oracle', `${POD.exec(host)?.[1] ?? host}/${name}`, `${siteUrl}/jobs`, { ...site });
}

function fromUrl({ origin, host, path, query }: Address): OracleBoard | null {
  const inPage = path[0] === 'hcmUI' && path[1] === 'CandidateExperience';
  const inApi = path[0] === 'hcmRestApi' && query.get('finder')?.match(/siteNumber=(\w+)/)?.[1];
  const name = inPage ? segmentAfter(path, 'sites') : inApi || undefined;
  if (!isSlug(name)) return null;
  const language = inPage && isSlug(path[2], 'sites') ? path[2] : 'en';
  const site = POD.test(host) && SITE_NUMBER.test(name) ? { api: origin, number: name } : undefined;
  return boardOf(host, name, `${origin}/hcmUI/CandidateExperience/${language}/sites/${name}`, site);
}

/** The page's `<base>` element names the site. */
function siteIn(html: string, origin: string): Site | undefined {
  const number = /\sdata-sitenumber="(\w+)"/.exec(html)?.[1];
  const api = URL.parse(/\sdata-apibaseurl="(https:[^"]{1,200})"/.exec(html)?.[1] ?? origin)?.origin;
  return number && api ? { api, number } : undefined;
}

function fromOwnPage(html: string, { origin }: Address): OracleBoard | null {
  const site = siteIn(html, origin);
  const sitePath = site && /<base\s+href="(\/[^"]{0,200}sites\/[^"/]+)/.exec(html)?.[1];
  return site && sitePath ? boardOf(new URL(site.api).hostname, site.number, origin + sitePath, site) : null;
}

function search(cursor: Cursor): PageRequest {
  const { api, number, offset, category } = cursor;
  const filter = category ? `selectedCategoriesFacet=${category}` : 'facetsList=CATEGORIES';
  const limit = Math.min(PAGE_SIZE, CEILING - offset);
  const finder = `findReqs;siteNumber=${number},${filter},limit=${limit},offset=${offset},sortBy=POSTING_DATES_DESC`;
  // Without `expand` the reply has no jobs.
  const query = `onlyData=true&expand=requisitionList.secondaryLocations&finder=${finder}`;
  return getJson(`${api}${RESOURCES}/recruitingCEJobRequisitions?${query}`, { redirect: 'manual', state: cursor });
}

function toRow(job: z.infer<typeof Job>, board: OracleBoard, { api, number }: Site): Row {
  return {
    title: job.Title,
    externalId: job.Id,
    url: `${board.url.replace(/\/jobs$/, '')}/job/${job.Id}`,
    location: joinLocations([job.PrimaryLocation, ...job.secondaryLocations.map((place) => place.Name)]),
    workplace: job.WorkplaceType,
    department: job.Department ?? job.JobFamily,
    employmentType: job.JobSchedule,
    postedAt: job.PostedDate,
    expiresAt: job.PostingEndDate,
    extra: { api, site: number },
  };
}

function readSearch(response: PageResponse, board: OracleBoard): Reading {
  retryOn(response, [302, 403]);
  const cursor = stateOf<Cursor>(response);
  const { TotalJobsCount: total, requisitionList: jobs, categoriesFacet } = readJson(response, Reply).items[0];
  const categorised = categoriesFacet.reduce((sum, part) => sum + part.TotalCount, 0);
  if (total > CEILING && categorised > CEILING && !cursor.offset && !cursor.category) {
    const parts = categoriesFacet.map(({ Id }) => search({ ...cursor, category: Id }));
    return { ...continueWith(...parts), claimedTotal: total, capped: categorised < total };
  }
  const rows = readRows(response, jobs, Job, (job) => toRow(job, board, cursor));
  const position = { offset: cursor.offset, received: jobs.length, total: Math.min(total, CEILING) };
  const page = offsetPage(rows, position, (offset) => search({ ...cursor, offset }));
  return { ...page, claimedTotal: total, capped: total > CEILING };
}

function readSitePage(response: PageResponse): Reading {
  const site = siteIn(bodyOf(response), new URL(response.url).origin);
  if (!site) throw wrongShape(response, 'the page does not give its site number');
  return continueWith(search({ ...site, offset: 0 }));
}

function detailRequest({ externalId, extra }: Row): PageRequest | null {
  if (!extra) return null;
  const finder = `ById;Id=%22${externalId}%22,siteNumber=${extra.site}`;
  return getJson(`${extra.api}${RESOURCES}/recruitingCEJobRequisitionDetails?onlyData=true&finder=${finder}`);
}

function readDetail(response: PageResponse): Detail {
  const [job] = readJson(response, JobReply).items;
  if (!job) throw new ReadError('gone', 'Oracle no longer has this job.');
  const description = joinSections([
    job.ExternalDescriptionStr,
    section('Responsibilities', job.ExternalResponsibilitiesStr),
    section('Qualifications', job.ExternalQualificationsStr),
    job.CorporateDescriptionStr,
  ]);
  return compact({ description });
}

export const oracle: Provider<OracleBoard['params']> = {
  id: 'oracle',
  label: 'Oracle Recruiting Cloud',
  pace: HOST_PACE,
  documented: false,
  domains: ['oraclecloud.com', 'oraclecloud.eu'],
  fromUrl,
  fromOwnPage,
  start: ({ url, params: { api, number } }) => (api && number ? search({ api, number, offset: 0 }) : { url }),
  read: (response, board) => (response.request.state ? readSearch(response, board) : readSitePage(response)),
  detail: { request: detailRequest, read: readDetail },
};
