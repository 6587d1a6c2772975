import type { PageRequest, Row } from '@jobfleet/core';
import { escapeText } from 'entities';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { isoFromEpoch, joinLocations, joinSections, linesToHtml, payOf, section } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { titleOf } from '../kit/markup.ts';
import { continueWith, wholeBoard } from '../kit/reading.ts';
import { bodyOf, isGone, readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, entries, listOf, maybe, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

type Params = { slug: string; domain: string };

/** Two independent instances: one name can be two different boards. */
const GLOBAL = 'lever.co';
const EU = 'eu.lever.co';

const JOB_LINK = /\/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}["'?]/;

const Job = z.object({
  id: required,
  text: required,
  hostedUrl: text,
  applyUrl: text,
  categories: maybe({ location: text, allLocations: listOf(text), department: text, team: text, commitment: text }),
  workplaceType: text,
  salaryRange: maybe({ min: amount, max: amount, currency: text, interval: text }),
  createdAt: amount,
  description: text,
  descriptionPlain: text,
  lists: listOf(z.object({ text, content: text })),
  salaryDescription: text,
  additional: text,
  additionalPlain: text,
});
type Job = z.infer<typeof Job>;

function boardOf(slug: string, domain: string): Board<Params> {
  const board = makeBoard(domain === EU ? 'lever-eu' : 'lever', slug, `https://jobs.${domain}/${slug}`, {
    slug,
    domain,
  });
  return { ...board, provider: 'lever' };
}

/** Without `mode=json` the Accept header decides the format. */
function listRequest({ slug, domain }: Params): PageRequest {
  return getJson(`https://api.${domain}/v0/postings/${slug}?mode=json`);
}

function descriptionOf(job: Job): string | undefined {
  const fromPlain = (plain?: string) => plain && linesToHtml(escapeText(plain));
  return joinSections([
    job.description ?? fromPlain(job.descriptionPlain),
    ...job.lists.map((list) => section(list.text, list.content && `<ul>${list.content}</ul>`)),
    job.salaryDescription,
    job.additional ?? fromPlain(job.additionalPlain),
  ]);
}

function toRow(job: Job): Row {
  const { categories, salaryRange: range } = job;
  return {
    title: job.text,
    externalId: job.id,
    url: job.hostedUrl,
    applyUrl: job.applyUrl,
    location: joinLocations([categories?.location, ...(categories?.allLocations ?? [])]),
    workplace: job.workplaceType === 'unspecified' ? undefined : job.workplaceType,
    department: categories?.department ?? categories?.team,
    employmentType: categories?.commitment,
    pay: payOf({ min: range?.min, max: range?.max, currency: range?.currency, period: range?.interval }),
    postedAt: isoFromEpoch(job.createdAt),
    description: descriptionOf(job),
  };
}

export const lever: Provider<Params> = {
  id: 'lever',
  label: 'Lever',
  pace: { rate: 1, concurrency: 4, shared: true },
  documented: true,
  anonymous: true,
  domains: [GLOBAL],
  fromUrl({ host, path }) {
    const [, service, domain] = /^(jobs|api)\.((?:eu\.)?lever\.co)$/.exec(host) ?? [];
    const slug = service === 'api' ? segmentAfter(path, 'postings') : path[0];
    return domain && isSlug(slug, 'img', 'css', 'js') ? boardOf(slug, domain) : null;
  },
  fromWidget(html) {
    const slug = /leverJobsOptions\s*=[^;]{0,200}?accountName["']?\s*:\s*["']([^"']{1,100})/.exec(html)?.[1];
    return isSlug(slug) ? boardOf(slug, html.includes(`.${EU}`) ? EU : GLOBAL) : null;
  },
  guess: (slug) => [boardOf(slug, GLOBAL), boardOf(slug, EU)],
  // The API never names the company. An empty board counts as dormant: its jobs may be on the other instance.
  identify: identifyBy(
    ({ url }) => ({ url }),
    (response) => (JOB_LINK.test(bodyOf(response)) ? { company: titleOf(response.text) } : null),
  ),
  start: ({ params }) => listRequest(params),
  read(response, { params }) {
    // Names are case-sensitive, and nearly all are in lower case whatever people type.
    const inLowerCase = listRequest({ ...params, slug: params.slug.toLowerCase() });
    if (isGone(response) && inLowerCase.url !== response.request.url) return continueWith(inLowerCase);
    return wholeBoard(readRows(response, readJson(response, entries), Job, toRow));
  },
};
