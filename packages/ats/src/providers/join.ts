import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { readEmbeddedJson } from '../kit/embedded-json.ts';
import { locate } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, linkedPage } from '../kit/reading.ts';
import { isOk, readJson } from '../kit/reply.ts';
import { postJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, maybe, named, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

type JoinBoard = Board<{ slug: string }>;
type Cursor = { page: number; companyId?: number };

const JOB_FIELDS =
  'id idParam title workplaceType createdAt city { cityName countryName } category { name } employmentType { name }';

const Job = z.object({
  id: required,
  idParam: required,
  title: required,
  city: maybe({ cityName: text, countryName: text }),
  workplaceType: text,
  category: named,
  employmentType: named,
  createdAt: text,
});
const State = z.object({
  company: maybe({ id: count, name: text, domain: text, url: text }),
  jobs: z.object({ items: entries, pagination: z.object({ pageCount: count, total: count.optional() }) }),
});
const NextData = z.object({ props: z.object({ pageProps: z.object({ initialState: State }) }) });
const ApiReply = z.object({
  data: z.object({ publicJobs: z.object({ items: entries, pageInfo: z.object({ pageCount: count }) }) }),
});

function boardOf(name: string): JoinBoard {
  const slug = name.toLowerCase();
  return makeBoard('join', slug, `https://join.com/companies/${slug}`, { slug });
}

function pageRequest({ url }: JoinBoard, page: number): PageRequest {
  return { url: `${url}?page=${page}`, state: { page } };
}

function apiRequest({ companyId, page }: Cursor): PageRequest {
  const input = `{companyId: ${companyId}, paginationPage: {page: ${page}, pageSize: 100}}`;
  const query = `query GetCompanyJobs { publicJobs(input: ${input}) { items { ${JOB_FIELDS} } pageInfo { pageCount } } }`;
  return postJson('https://join.com/candidate-api/graphql', { query }, { state: { companyId, page } });
}

function readJobs(response: PageResponse, items: unknown[], board: JoinBoard): Row[] {
  return readRows(response, items, Job, (job) => ({
    title: job.title,
    externalId: job.id,
    url: `${board.url}/${job.idParam}`,
    ...locate([{ city: job.city?.cityName, country: job.city?.countryName }]),
    workplace: job.workplaceType,
    department: job.category?.name,
    employmentType: job.employmentType?.name,
    postedAt: job.createdAt,
  }));
}

/** Null when the page is about another company: an unknown name can be answered with a placeholder. */
function parsePage(response: PageResponse, { params }: JoinBoard) {
  const data = readEmbeddedJson(response, /id="__NEXT_DATA__"[^<>]{0,200}>\s*\{/, NextData);
  const { company, jobs } = data.props.pageProps.initialState;
  return company?.domain?.toLowerCase() === params.slug ? { company, jobs } : null;
}

function readPage(response: PageResponse, board: JoinBoard): Reading {
  const parsed = parsePage(response, board);
  if (!parsed) throw new ReadError('gone', `Join has no company named "${board.params.slug}".`);
  const { company, jobs } = parsed;
  const { page } = stateOf<Cursor>(response);
  // A page holds five jobs and the API a hundred, but the API needs the id that the first page gives.
  const next = page === 1 ? apiRequest({ companyId: company.id, page }) : pageRequest(board, page + 1);
  return linkedPage(readJobs(response, jobs.items, board), page < jobs.pagination.pageCount ? next : undefined, {
    claimedTotal: jobs.pagination.total,
    company: company.name,
  });
}

function readApi(response: PageResponse, board: JoinBoard): Reading {
  const cursor = stateOf<Cursor>(response);
  if (cursor.page === 1 && !(isOk(response) && response.text.includes('"idParam"')))
    return continueWith(pageRequest(board, 2));
  const { items, pageInfo } = readJson(response, ApiReply).data.publicJobs;
  const next = cursor.page < pageInfo.pageCount ? apiRequest({ ...cursor, page: cursor.page + 1 }) : undefined;
  return linkedPage(readJobs(response, items, board), next);
}

export const join: Provider<JoinBoard['params']> = {
  id: 'join',
  label: 'Join',
  pace: SHARED_PACE,
  documented: false,
  domains: ['join.com'],
  fromUrl({ host, path }) {
    const slug = /^(?:www\.)?join\.com$/.test(host) && path[0] !== 'api' ? segmentAfter(path, 'companies') : undefined;
    return isSlug(slug) ? boardOf(slug) : null;
  },
  guess: (slug) => [boardOf(slug)],
  identify: identifyBy(
    ({ url }) => ({ url }),
    (response, board) => {
      const parsed = parsePage(response, board);
      return parsed?.jobs.items.length ? { company: parsed.company.name, site: parsed.company.url } : null;
    },
  ),
  start: (board) => pageRequest(board, 1),
  read: (response, board) => (response.request.method === 'POST' ? readApi : readPage)(response, board),
  detailOnPage: true,
};
