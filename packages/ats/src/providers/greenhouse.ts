import type { PayParts, Row } from '@jobfleet/core';
import { decodeHTML } from 'entities';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { joinLocations, payOf } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, count, entries, listOf, maybe, named, required, text } from '../kit/shape.ts';
import type { Provider } from '../provider.ts';

// Boards in the EU are served from this host too.
const API = 'https://boards-api.greenhouse.io/v1/boards';

const PLACELESS = /^(?:hybrid|on-?site|in[- ]office|n\/a|multiple locations)$/i;
const PAY_PERIOD = /\b(?:annual|yearly|monthly|weekly|daily|hourly)\b/i;
/** Greenhouse has no fields for these, so employers add their own. */
const CUSTOM_FIELDS = {
  employmentType: /^(?:employment|time) type$/i,
  workplace: /^(?:workplace|location|work location|remote) (?:type|status)$/i,
};

const PayRange = z.object({ min_cents: amount, max_cents: amount, currency_type: text, title: text });
const Job = z.object({
  id: required,
  title: required,
  absolute_url: text,
  company_name: text,
  location: named,
  offices: listOf(z.object({ name: text, location: text })),
  departments: listOf(named),
  metadata: listOf(z.object({ name: text, value: text })),
  pay_input_ranges: listOf(PayRange),
  first_published: text,
  application_deadline: text,
  language: text,
  content: text,
});
type Job = z.infer<typeof Job>;
const Reply = z.object({ jobs: entries, meta: maybe({ total: count }) });
const About = z.object({ name: text });

function boardOf(token: string, host = 'job-boards.greenhouse.io') {
  const slug = token.toLowerCase();
  return makeBoard('greenhouse', slug, `https://${host}/${slug}`, { slug });
}

function locationOf({ location, offices }: Job): string | undefined {
  if (location?.name && !PLACELESS.test(location.name)) return location.name;
  return joinLocations([location?.name, ...offices.map((office) => office.location ?? office.name)]);
}

function customField({ metadata }: Job, label: RegExp): string | undefined {
  return metadata.find(({ name }) => label.test(name ?? ''))?.value;
}

function toPay({ min_cents, max_cents, currency_type, title }: z.infer<typeof PayRange>): PayParts | undefined {
  return payOf({
    min: min_cents && min_cents / 100,
    max: max_cents && max_cents / 100,
    currency: currency_type,
    period: title?.match(PAY_PERIOD)?.[0],
  });
}

function toRow(job: Job): Row {
  return {
    title: job.title,
    externalId: job.id,
    url: job.absolute_url,
    company: job.company_name,
    location: locationOf(job),
    workplace: customField(job, CUSTOM_FIELDS.workplace),
    department: job.departments[0]?.name,
    employmentType: customField(job, CUSTOM_FIELDS.employmentType),
    pay: job.pay_input_ranges.map(toPay).find(Boolean),
    postedAt: job.first_published,
    expiresAt: job.application_deadline,
    language: job.language,
    // The HTML arrives escaped once more.
    description: job.content && decodeHTML(job.content),
  };
}

export const greenhouse: Provider<{ slug: string }> = {
  id: 'greenhouse',
  label: 'Greenhouse',
  pace: { ...SHARED_PACE, rate: 5, concurrency: 8 },
  documented: true,
  domains: ['greenhouse.io'],
  fromUrl({ host, path, query }) {
    const [, service, eu] = /^(boards|job-boards|boards-api|api)(\.eu)?\.greenhouse\.io$/.exec(host) ?? [];
    if (!service) return null;
    const token = query.get('for') ?? (service.endsWith('api') ? segmentAfter(path, 'boards') : path[0]);
    return isSlug(token, 'embed', 'assets') ? boardOf(token, eu && 'job-boards.eu.greenhouse.io') : null;
  },
  guess: (slug) => [boardOf(slug)],
  identify: identifyBy(
    ({ params }) => getJson(`${API}/${params.slug}`),
    (response) => ({ company: readJson(response, About).name }),
  ),
  start: ({ params }) => getJson(`${API}/${params.slug}/jobs?content=true&pay_transparency=true`),
  read(response) {
    const { jobs, meta } = readJson(response, Reply);
    return wholeBoard(readRows(response, jobs, Job, toRow), { claimedTotal: meta?.total });
  },
};
