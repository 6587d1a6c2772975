import type { PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import * as z from 'zod';
import { makeBoard } from '../kit/address.ts';
import { readEmbeddedJson } from '../kit/embedded-json.ts';
import { joinLocations, placeLabel } from '../kit/fields.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage } from '../kit/reading.ts';
import { isOk, readJson } from '../kit/reply.ts';
import { postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

/** `base` is the site's root for one country and language. */
type PhenomBoard = Board<{ base: string; country: string; locale: string }>;

const MARKER = /\bphApp\.ddo\s*=|\bvar phApp\s*=/;
const SITE_PATH = /^([a-z]{2,6})\/([a-z]{2})(?:\/|$)/;

const Job = z.object({
  jobId: required,
  title: required,
  applyUrl: text,
  location: text,
  multi_location: listOf(text),
  city: text,
  state: text,
  country: text,
  category: text,
  type: text,
  postedDate: text,
});
const Search = z.object({ totalHits: count, data: z.object({ jobs: entries }) });
const WidgetReply = z.object({ refineSearch: Search });

function fromOwnPage(html: string, { origin, host, path }: Address): PhenomBoard | null {
  if (!MARKER.test(html)) return null;
  const declared = /"baseUrl"\s*:\s*"https:\/\/[^/"]+\/([^"]{0,40})"/.exec(html)?.[1];
  const [, country, language] = SITE_PATH.exec(declared ?? path.join('/')) ?? [];
  const prefix = country ? `/${country}/${language}` : '';
  const locale = `${language ?? 'en'}_${country ?? 'us'}`;
  const base = origin + prefix;
  return makeBoard('phenom', host + prefix, `${base}/search-results`, { base, country: country ?? 'us', locale });
}

function widgetRequest({ params }: PhenomBoard, from: number): PageRequest {
  const site = { lang: params.locale, country: params.country };
  const body = { ddoKey: 'refineSearch', pageName: 'search-results', ...site, jobs: true, from, size: 100 };
  return postJson(new URL('/widgets', params.base).href, body, { state: from });
}

function pageRequest({ url }: PhenomBoard, from: number): PageRequest {
  return { url: `${url}?size=100&from=${from}`, state: from };
}

function toRow(job: z.infer<typeof Job>, { params }: PhenomBoard): Row {
  const { city, state: region, country } = job;
  return {
    title: job.title,
    externalId: job.jobId,
    url: `${params.base}/job/${encodeURIComponent(job.jobId)}`,
    applyUrl: job.applyUrl,
    location: joinLocations(job.multi_location) ?? job.location ?? placeLabel({ city, region, country }),
    department: job.category,
    employmentType: job.type,
    postedAt: job.postedDate,
  };
}

function read(response: PageResponse, board: PhenomBoard): Reading {
  const offset = stateOf<number>(response);
  const viaWidget = response.request.method === 'POST';
  // The widget may want a token, and gives no jobs for a locale that was guessed wrongly. The page knows its own.
  if (viaWidget && !offset && !(isOk(response) && response.text.includes('"jobId"')))
    return continueWith(pageRequest(board, 0));
  const { totalHits: total, data } = viaWidget
    ? readJson(response, WidgetReply).refineSearch
    : readEmbeddedJson(response, /"eagerLoadRefineSearch"\s*:\s*\{/, Search);
  const rows = readRows(response, data.jobs, Job, (job) => toRow(job, board));
  const request = viaWidget ? widgetRequest : pageRequest;
  return offsetPage(rows, { offset, received: data.jobs.length, total }, (from) => request(board, from));
}

export const phenom: Provider<PhenomBoard['params']> = {
  id: 'phenom',
  label: 'Phenom',
  pace: HOST_PACE,
  documented: false,
  domains: [],
  fromOwnPage,
  start: (board) => widgetRequest(board, 0),
  read,
  detailOnPage: true,
};
