// The older boards, which SAP hosts under its own domains.
import { ReadError, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard } from '../kit/address.ts';
import { locate } from '../kit/fields.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { bodyOf } from '../kit/reply.ts';
import { readRows } from '../kit/rows.ts';
import { oneOrMany, required, text } from '../kit/shape.ts';
import { container, readXml } from '../kit/xml.ts';
import type { Board, Provider } from '../provider.ts';

/** Tenants define their own fields, each a label and a value. */
const FIELD_LABELS = {
  city: /^(?:city|location|job location)$/i,
  region: /^(?:state|province|state\/province)$/i,
  country: /^country/i,
  department: /^(?:department|function|job function|job category)$/i,
  employmentType: /^(?:employment|job) type$/i,
};

const Field = z.object({ label: required, value: required });
const Job = z.looseObject({
  ReqId: required,
  JobTitle: required,
  'Job-Description': text,
  Department: text,
  Location: text,
});
const Listing = z.object({ 'Job-Listing': container({ Job: oneOrMany(z.unknown()) }) });

function toRow(job: z.infer<typeof Job>, board: Board): Row {
  const fields = Object.values(job).flatMap(
    (value) => (typeof value === 'object' && Field.safeParse(value).data) || [],
  );
  const field = (name: keyof typeof FIELD_LABELS) => fields.find(({ label }) => FIELD_LABELS[name].test(label))?.value;
  return {
    title: job.JobTitle,
    externalId: job.ReqId,
    url: `${board.url}&career_job_req_id=${job.ReqId}&career_ns=job_application`,
    ...locate([{ city: field('city') ?? job.Location, region: field('region'), country: field('country') }]),
    department: job.Department ?? field('department'),
    employmentType: field('employmentType'),
    description: job['Job-Description'],
  };
}

export const successfactorsClassic: Provider = {
  id: 'successfactors-classic',
  label: 'SAP SuccessFactors (classic)',
  pace: HOST_PACE,
  documented: false,
  domains: ['successfactors.com', 'successfactors.eu', 'sapsf.com', 'sapsf.eu'],
  fromUrl({ host, query }) {
    if (!/^career\d*\.(?:successfactors|sapsf)\.(?:com|eu)$/.test(host)) return null;
    const company = query.get('company') ?? query.get('career_company');
    if (!isSlug(company)) return null;
    return makeBoard('successfactors-classic', company, `https://${host}/career?company=${company}`, {});
  },
  start: ({ url }) => ({ url: `${url}&career_ns=job_listing_summary&resultType=XML` }),
  read(response, board) {
    // A wrong company id is answered with 200 and a page.
    if (/<html\b/i.test(bodyOf(response).slice(0, 1000)))
      throw new ReadError('gone', `SuccessFactors has no job list for ${board.url}.`);
    // Fields that have no name are served as `<>…</>`.
    const listing = readXml(response, Listing, response.text.replace(/<\/?>/g, ''));
    return wholeBoard(readRows(response, listing['Job-Listing'].Job, Job, (job) => toRow(job, board)));
  },
};
