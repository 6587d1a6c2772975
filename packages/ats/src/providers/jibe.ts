// The newer front end of iCIMS.
import type { PageRequest, Row } from '@jobfleet/core';
import * as z from 'zod';
import { locate, payOf } from '../kit/fields.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { offsetPage } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, count, entries, listOf, named, required, text } from '../kit/shape.ts';
import { type HostBoard, ownDomainBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

type Cursor = { page: number; offset: number };

const Place = z.object({ city: text, state: text, country: text });
const Job = Place.extend({
  slug: required,
  title: required,
  apply_url: text,
  hiring_organization: text,
  additional_locations: listOf(Place),
  categories: listOf(named),
  employment_type: text,
  salary_min_value: amount,
  salary_max_value: amount,
  salary_currency: text,
  salary_frequency: text,
  posted_date: text,
  language: text,
  description: text,
});
const Entry = z.object({ data: Job });
const Reply = z.union([
  z.object({ jobs: entries, totalCount: count }),
  z.object({ jobs: entries, count }).transform(({ jobs, count: totalCount }) => ({ jobs, totalCount })),
]);

const { domains, fromUrl } = tenantBoards('jibe', ['jibeapply.com'], '/jobs');

function listRequest({ params }: HostBoard, cursor: Cursor): PageRequest {
  return getJson(`${params.origin}/api/jobs?limit=100&page=${cursor.page}`, { state: cursor });
}

function toRow(job: z.infer<typeof Job>, board: HostBoard): Row {
  const { salary_min_value: min, salary_max_value: max, salary_currency: currency, salary_frequency: period } = job;
  return {
    title: job.title,
    externalId: job.slug,
    url: `${board.url}/${job.slug}`,
    applyUrl: job.apply_url,
    company: job.hiring_organization,
    ...locate([job, ...job.additional_locations].map(({ city, state, country }) => ({ city, region: state, country }))),
    department: job.categories[0]?.name,
    employmentType: job.employment_type,
    pay: payOf({ min, max, currency, period }),
    postedAt: job.posted_date,
    language: job.language,
    description: job.description,
  };
}

export const jibe: Provider<HostBoard['params']> = {
  id: 'jibe',
  label: 'Jibe',
  pace: HOST_PACE,
  documented: false,
  domains,
  fromUrl,
  fromOwnPage: (html, address) =>
    /window\._jibe\b|app\.jibecdn\.com/.test(html) ? ownDomainBoard('jibe', address, '/jobs') : null,
  start: (board) => listRequest(board, { page: 1, offset: 0 }),
  read(response, board) {
    const { page, offset } = stateOf<Cursor>(response);
    const { jobs, totalCount: total } = readJson(response, Reply);
    const rows = readRows(response, jobs, Entry, ({ data }) => toRow(data, board));
    return offsetPage(rows, { offset, received: jobs.length, total }, (next) =>
      listRequest(board, { page: page + 1, offset: next }),
    );
  },
};
