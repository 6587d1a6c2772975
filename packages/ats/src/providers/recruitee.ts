import type { PageRequest, PageResponse, Row } from '@jobfleet/core';
import * as z from 'zod';
import { joinSections, locate, payOf } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, entries, flag, listOf, maybe, required, text } from '../kit/shape.ts';
import { type HostBoard, ownDomainBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

/** Trial accounts, often under well-known names, come with an offer marked so. */
const SAMPLE_MARK = '(Sample)';

const Job = z.object({
  id: required,
  title: required,
  careers_url: text,
  careers_apply_url: text,
  company_name: text,
  location: text,
  locations: listOf(z.object({ city: text, state: text, country: text })),
  remote: flag,
  hybrid: flag,
  on_site: flag,
  department: text,
  employment_type_code: text,
  salary: maybe({ min: amount, max: amount, currency: text, period: text }),
  published_at: text,
  close_at: text,
  description: text,
  requirements: text,
});
const Reply = z.object({ offers: entries });

/** From `2026-06-08 13:03:54 UTC`. */
function toIsoTime(time: string | undefined): string | undefined {
  return time?.replace(/ (\S+) UTC$/, 'T$1Z');
}

function toRow(job: z.infer<typeof Job>): Row | null {
  if (job.title.includes(SAMPLE_MARK)) return null;
  const { location, places } = locate(job.locations.map(({ state, ...place }) => ({ ...place, region: state })));
  return {
    title: job.title,
    externalId: job.id,
    url: job.careers_url,
    applyUrl: job.careers_apply_url,
    company: job.company_name,
    location: job.locations.length > 1 ? location : (job.location ?? location),
    places,
    // The flags are independent; the freest arrangement on offer wins.
    workplace: (['remote', 'hybrid', 'on_site'] as const).find((arrangement) => job[arrangement]),
    department: job.department,
    employmentType: job.employment_type_code,
    pay: payOf(job.salary),
    postedAt: toIsoTime(job.published_at),
    expiresAt: toIsoTime(job.close_at),
    description: joinSections([job.description, job.requirements]),
  };
}

function listRequest({ params }: HostBoard): PageRequest {
  return getJson(`${params.origin}/api/offers/`);
}

function readOffers(response: PageResponse): Row[] {
  return readRows(response, readJson(response, Reply).offers, Job, toRow);
}

export const recruitee: Provider<HostBoard['params']> = {
  id: 'recruitee',
  label: 'Recruitee',
  pace: SHARED_PACE,
  documented: true,
  ...tenantBoards('recruitee', ['recruitee.com'], '/'),
  fromOwnPage(html, address) {
    // Any page can show an image from the CDN; a careers site also has offers of its own.
    const isCareersSite =
      html.includes('window.recruitee') || (html.includes('recruiteecdn.com') && /"\/o\//.test(html));
    return isCareersSite ? ownDomainBoard('recruitee', address, '/') : null;
  },
  identify: identifyBy(listRequest, (response) => ({ company: readOffers(response)[0]?.company })),
  start: listRequest,
  read: (response) => wholeBoard(readOffers(response)),
};
