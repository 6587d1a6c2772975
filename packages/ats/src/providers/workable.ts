import type { PageRequest, PageResponse, PlaceParts, Reading, Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter, tenantOf } from '../kit/address.ts';
import { compact, joinSections, locate, section } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { continueWith, linkedPage, wholeBoard } from '../kit/reading.ts';
import { isGone, readJson } from '../kit/reply.ts';
import { getJson, postJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, flag, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

type WorkableBoard = Board<{ slug: string }>;

const ORIGIN = 'https://apply.workable.com';

/** The paged list abbreviates what the widget spells out. */
const EMPLOYMENT_TYPES = new Map([
  ['full', 'Full-time'],
  ['part', 'Part-time'],
]);

const Place = z.object({ city: text, region: text, country: text, hidden: flag });
const WidgetJob = z.object({
  shortcode: required,
  title: required,
  url: text,
  application_url: text,
  city: text,
  state: text,
  country: text,
  locations: listOf(Place),
  telecommuting: flag,
  department: text,
  employment_type: text,
  published_on: text,
  description: text,
});
const Widget = z.object({ name: text, jobs: entries });

const PagedJob = z.object({
  shortcode: required,
  title: required,
  locations: listOf(Place),
  workplace: text,
  department: listOf(text),
  type: text,
  published: text,
  language: text,
});
const Paged = z.object({ total: count, results: entries, nextPage: text });
const Texts = z.object({ shortcode: required, description: text, requirements: text, benefits: text });

function boardOf(account: string): WorkableBoard {
  const slug = account.toLowerCase();
  return makeBoard('workable', slug, `${ORIGIN}/${slug}/`, { slug });
}

function accountIn({ host, path }: Address): string | undefined {
  if (path[0] === 'api' && /^(?:apply|www)\.workable\.com$/.test(host)) return segmentAfter(path, 'accounts');
  return host === 'apply.workable.com' ? path[0] : tenantOf(host, 'workable.com');
}

function widgetUrl({ params }: WorkableBoard): string {
  return `${ORIGIN}/api/v1/widget/accounts/${params.slug}`;
}

function pagedRequest({ params }: WorkableBoard, token?: string): PageRequest {
  return postJson(`${ORIGIN}/api/v3/accounts/${params.slug}/jobs`, { query: '', token });
}

/** Of a location that the employer hides, only the country is kept. */
function toPlace({ hidden, ...place }: z.infer<typeof Place>): PlaceParts {
  return hidden ? { country: place.country } : place;
}

function fromWidgetJob(job: z.infer<typeof WidgetJob>): Row {
  const { city, state: region, country, locations } = job;
  return {
    title: job.title,
    externalId: job.shortcode,
    url: job.url,
    applyUrl: job.application_url,
    ...locate(locations.length ? locations.map(toPlace) : [{ city, region, country }]),
    // False covers hybrid as well as on site.
    workplace: job.telecommuting ? 'remote' : undefined,
    department: job.department,
    employmentType: job.employment_type,
    postedAt: job.published_on,
    description: job.description,
  };
}

function readPaged(response: PageResponse, board: WorkableBoard): Reading {
  const { total, results, nextPage } = readJson(response, Paged);
  const rows = readRows(response, results, PagedJob, (job) => ({
    title: job.title,
    externalId: job.shortcode,
    url: `${board.url}j/${job.shortcode}/`,
    ...locate(job.locations.map(toPlace)),
    workplace: job.workplace,
    department: job.department[0],
    employmentType: EMPLOYMENT_TYPES.get(job.type ?? '') ?? job.type,
    postedAt: job.published,
    language: job.language,
  }));
  return linkedPage(rows, nextPage ? pagedRequest(board, nextPage) : undefined, { claimedTotal: total });
}

export const workable: Provider<WorkableBoard['params']> = {
  id: 'workable',
  label: 'Workable',
  // Eight requests in 40 seconds have drawn a 429 whose Retry-After was hours.
  pace: { rate: 0.15, concurrency: 1, shared: true },
  documented: true,
  domains: ['workable.com'],
  fromUrl(address) {
    const account = accountIn(address);
    return isSlug(account, 'j', 'assets', 'static') ? boardOf(account) : null;
  },
  fromWidget(html) {
    const account = /whr_embed\(\s*["']?(\d{1,12})/.exec(html)?.[1];
    return account ? boardOf(account) : null;
  },
  guess: (slug) => [boardOf(slug)],
  // Dormant accounts answer too, with a name and no jobs.
  identify: identifyBy(
    (board) => getJson(widgetUrl(board)),
    (response) => {
      const { name, jobs } = readJson(response, Widget);
      return jobs.length ? { company: name } : null;
    },
  ),
  start: (board) => getJson(`${widgetUrl(board)}?details=true`),
  read(response, board) {
    if (response.request.method === 'POST') return readPaged(response, board);
    if (isGone(response)) return continueWith(pagedRequest(board));
    const { name, jobs } = readJson(response, Widget);
    return wholeBoard(readRows(response, jobs, WidgetJob, fromWidgetJob), { company: name });
  },
  detail: {
    request: (row, { params }) =>
      row.description ? null : getJson(`${ORIGIN}/api/v2/accounts/${params.slug}/jobs/${row.externalId}`),
    read(response) {
      const { description, requirements, benefits } = readJson(response, Texts);
      const sections = [description, section('Requirements', requirements), section('Benefits', benefits)];
      return compact({ description: joinSections(sections) });
    },
  },
};
