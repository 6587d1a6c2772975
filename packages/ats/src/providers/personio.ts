import type { PageRequest, PageResponse, Row } from '@jobfleet/core';
import * as z from 'zod';
import { joinLocations, joinSections, payOf, section } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readRows } from '../kit/rows.ts';
import { amount, maybe, oneOrMany, required, text } from '../kit/shape.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import { container, readXml } from '../kit/xml.ts';
import type { Provider } from '../provider.ts';

const Job = z.object({
  id: required,
  name: required,
  subcompany: text,
  office: text,
  additionalOffices: maybe({ office: oneOrMany(text) }),
  department: text,
  employmentType: text,
  schedule: text,
  salaryInformation: maybe({ min: amount, max: amount, currencyCode: text, type: text }),
  createdAt: text,
  jobDescriptions: maybe({ jobDescription: oneOrMany(z.object({ name: text, value: text })) }),
});
const Feed = z.object({ 'workzag-jobs': container({ position: oneOrMany(z.unknown()) }) });

function toRow(job: z.infer<typeof Job>, { params }: HostBoard): Row {
  const salary = job.salaryInformation;
  const sections = job.jobDescriptions?.jobDescription.map(({ name, value }) => section(name, value));
  return {
    title: job.name,
    externalId: job.id,
    url: `${params.origin}/job/${job.id}`,
    company: job.subcompany,
    location: joinLocations([job.office, ...(job.additionalOffices?.office ?? [])]),
    department: job.department,
    employmentType: job.employmentType === 'permanent' ? job.schedule : (job.employmentType ?? job.schedule),
    pay: payOf({ min: salary?.min, max: salary?.max, currency: salary?.currencyCode, period: salary?.type }),
    postedAt: job.createdAt,
    description: joinSections(sections ?? []),
  };
}

/** Naming a language would blank the text of every job that is written in another. */
function feedRequest({ params }: HostBoard): PageRequest {
  return { url: `${params.origin}/xml`, redirect: 'manual' };
}

function readFeed(response: PageResponse, board: HostBoard): Row[] {
  return readRows(response, readXml(response, Feed)['workzag-jobs'].position, Job, (job) => toRow(job, board));
}

export const personio: Provider<HostBoard['params']> = {
  id: 'personio',
  label: 'Personio',
  pace: SHARED_PACE,
  documented: true,
  ...tenantBoards('personio', ['jobs.personio.de', 'jobs.personio.com'], '/'),
  identify: identifyBy(feedRequest, (response, board) => ({
    company: readFeed(response, board).find((row) => row.company)?.company,
  })),
  start: feedRequest,
  read: (response, board) => wholeBoard(readFeed(response, board)),
  detailOnPage: true,
};
