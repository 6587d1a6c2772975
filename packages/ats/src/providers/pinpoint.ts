import type { Row } from '@jobfleet/core';
import * as z from 'zod';
import { distinctPlaces, joinSections, payOf, section } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { titleOf } from '../kit/markup.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { bodyOf, readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, entries, flag, maybe, named, required, text } from '../kit/shape.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const Job = z.object({
  id: required,
  title: required,
  url: text,
  location: maybe({ name: text, city: text, province: text }),
  workplace_type: text,
  job: maybe({ department: named }),
  employment_type: text,
  compensation_visible: flag,
  compensation: text,
  compensation_minimum: amount,
  compensation_maximum: amount,
  compensation_currency: text,
  compensation_frequency: text,
  deadline_at: text,
  description: text,
  key_responsibilities: text,
  key_responsibilities_header: text,
  skills_knowledge_expertise: text,
  skills_knowledge_expertise_header: text,
  benefits: text,
  benefits_header: text,
});
const Reply = z.object({ data: entries });

const SECTIONS = ['key_responsibilities', 'skills_knowledge_expertise', 'benefits'] as const;

function toRow(job: z.infer<typeof Job>): Row {
  const pay = payOf({
    min: job.compensation_minimum,
    max: job.compensation_maximum,
    currency: job.compensation_currency,
    period: job.compensation_frequency,
  });
  return {
    title: job.title,
    externalId: job.id,
    url: job.url,
    location: job.location?.name ?? job.location?.city,
    places: distinctPlaces([{ city: job.location?.city, region: job.location?.province }]),
    workplace: job.workplace_type,
    department: job.job?.department?.name,
    employmentType: job.employment_type,
    ...(job.compensation_visible && { salary: job.compensation, pay }),
    expiresAt: job.deadline_at,
    description: joinSections([job.description, ...SECTIONS.map((name) => section(job[`${name}_header`], job[name]))]),
  };
}

export const pinpoint: Provider<HostBoard['params']> = {
  id: 'pinpoint',
  label: 'Pinpoint',
  pace: SHARED_PACE,
  documented: true,
  anonymous: true,
  ...tenantBoards('pinpoint', ['pinpointhq.com'], '/'),
  identify: identifyBy(
    ({ url }) => ({ url, redirect: 'manual' }),
    (response) => ({
      company: titleOf(bodyOf(response))
        ?.match(/^Jobs at ([^|]+)/)?.[1]
        ?.trim(),
    }),
  ),
  start: ({ params }) => getJson(`${params.origin}/postings.json`, { redirect: 'manual' }),
  read: (response) => wholeBoard(readRows(response, readJson(response, Reply).data, Job, toRow)),
};
