import type { PageRequest, Row } from '@jobfleet/core';
import * as z from 'zod';
import { compact, locate } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, maybe, named, required, text } from '../kit/shape.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

/** By `locationType`. */
const WORKPLACES = ['onsite', 'remote', 'hybrid'];

const Place = maybe({ city: text, state: text, province: text, country: text });
const Job = z.object({
  id: required,
  jobOpeningName: required,
  location: Place,
  atsLocation: Place,
  locationType: text,
  departmentLabel: text,
  employmentStatusLabel: text,
});
const Reply = z.object({ meta: maybe({ totalCount: count }), result: entries });
const JobReply = z.object({
  result: z.object({ jobOpening: z.object({ description: text, datePosted: text, compensation: text }) }),
});
const About = z.object({ result: named });

/** A dead account redirects to a page that answers 200. */
function ask({ url }: HostBoard, path: string): PageRequest {
  return getJson(`${url}/${path}`, { redirect: 'manual' });
}

function toRow(job: z.infer<typeof Job>, board: HostBoard): Row {
  const place = job.location?.city || job.location?.state ? job.location : job.atsLocation;
  return {
    title: job.jobOpeningName,
    externalId: job.id,
    url: `${board.url}/${job.id}`,
    ...locate([{ city: place?.city, region: place?.state ?? place?.province, country: place?.country }]),
    workplace: WORKPLACES[Number(job.locationType)],
    department: job.departmentLabel,
    employmentType: job.employmentStatusLabel,
  };
}

export const bamboohr: Provider<HostBoard['params']> = {
  id: 'bamboohr',
  label: 'BambooHR',
  pace: SHARED_PACE,
  documented: false,
  anonymous: true,
  ...tenantBoards('bamboohr', ['bamboohr.com'], '/careers'),
  identify: identifyBy(
    (board) => ask(board, 'company-info'),
    (response) => ({ company: readJson(response, About).result?.name }),
  ),
  start: (board) => ask(board, 'list'),
  read(response, board) {
    const { meta, result } = readJson(response, Reply);
    const rows = readRows(response, result, Job, (job) => toRow(job, board));
    return wholeBoard(rows, { claimedTotal: meta?.totalCount });
  },
  detail: {
    request: (row, board) => ask(board, `${row.externalId}/detail`),
    read(response) {
      const { description, datePosted, compensation } = readJson(response, JobReply).result.jobOpening;
      return compact({ description, postedAt: datePosted, salary: compensation });
    },
  },
};
