import type { Detail, PageResponse } from '@jobfleet/core';
import * as z from 'zod';
import { compact, locate, payOf } from './fields.ts';
import { bodyOf, readJson, wrongShape } from './reply.ts';
import { amount, maybe, named, oneOrMany, text } from './shape.ts';

const Address = maybe({ addressLocality: text, addressRegion: text, addressCountry: text });

/** A schema.org JobPosting, as feeds carry it. */
export const JobPosting = z.object({
  identifier: maybe({ value: text }),
  hiringOrganization: named,
  jobLocation: oneOrMany(z.object({ address: Address })),
  jobLocationType: text,
  employmentType: oneOrMany(text),
  baseSalary: maybe({
    currency: text,
    value: maybe({ value: amount, minValue: amount, maxValue: amount, unitText: text }),
  }),
  datePosted: text,
  validThrough: text,
  description: text,
});

export function fromJobPosting(posting: z.infer<typeof JobPosting>): Detail {
  const range = posting.baseSalary?.value;
  return {
    externalId: posting.identifier?.value,
    company: posting.hiringOrganization?.name,
    ...locate(
      posting.jobLocation.map(({ address }) => ({
        city: address?.addressLocality,
        region: address?.addressRegion,
        country: address?.addressCountry,
      })),
    ),
    workplace: posting.jobLocationType === 'TELECOMMUTE' ? 'remote' : undefined,
    employmentType: posting.employmentType[0],
    pay: payOf({
      min: range?.minValue ?? range?.value,
      max: range?.maxValue ?? range?.value,
      currency: posting.baseSalary?.currency,
      period: range?.unitText,
    }),
    postedAt: posting.datePosted,
    expiresAt: posting.validThrough,
    description: posting.description,
  };
}

/** Reads the JSON-LD of a job's page. The list already gave the id and the places. */
export function readJobPage(response: PageResponse): Detail {
  for (const [, json = ''] of bodyOf(response).matchAll(
    /<script[^<>]{0,200}ld\+json[^<>]{0,200}>(.*?)(?:<\/script>|$)/gs,
  )) {
    if (!json.includes('"JobPosting"')) continue;
    const { company, employmentType, pay, postedAt, description } = fromJobPosting(
      readJson(response, JobPosting, json),
    );
    return compact({ company, employmentType, pay, postedAt, description });
  }
  throw wrongShape(response, 'the page does not describe a job');
}
