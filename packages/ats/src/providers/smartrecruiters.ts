import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { distinctPlaces, joinSections, payOf, placeLabel, section } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage, wholeBoard } from '../kit/reading.ts';
import { isOk, readJson } from '../kit/reply.ts';
import { getJson, stateOf } from '../kit/request.ts';
import { readRows, tidy } from '../kit/rows.ts';
import { amount, count, entries, flag, labelled, listOf, maybe, named, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

type SmartBoard = Board<{ slug: string }>;
type Step = { offset: number } | 'confirm';

const Job = z.object({
  id: required,
  name: required,
  company: maybe({ identifier: text, name: text }),
  location: maybe({ fullLocation: text, city: text, region: text, country: text, remote: flag, hybrid: flag }),
  department: labelled,
  function: labelled,
  typeOfEmployment: labelled,
  releasedDate: text,
  language: maybe({ code: text }),
});
const Reply = z.object({ totalFound: count, content: entries });
const About = z.object({ content: listOf(z.object({ company: named })) });
const JobReply = z.object({
  applyUrl: text,
  compensation: maybe({ min: amount, max: amount, currency: text, period: text }),
  jobAd: z.object({ sections: z.record(z.string(), maybe({ title: text, text })) }),
});

function boardOf(slug: string): SmartBoard {
  return makeBoard('smartrecruiters', slug, `https://careers.smartrecruiters.com/${slug}`, { slug });
}

function companyIn({ host, path }: Address): string | undefined {
  if (host === 'api.smartrecruiters.com') return segmentAfter(path, 'companies');
  if (!/^(?:careers|jobs)\.smartrecruiters\.com$/.test(host)) return undefined;
  return path[1] === 'company' ? path[2] : path[0];
}

function postingsUrl({ params }: SmartBoard): string {
  return `https://api.smartrecruiters.com/v1/companies/${params.slug}/postings`;
}

function listRequest(board: SmartBoard, offset: number): PageRequest {
  return getJson(`${postingsUrl(board)}?limit=100&offset=${offset}`, { state: { offset } });
}

function toRow(job: z.infer<typeof Job>, { params }: SmartBoard): Row {
  const { fullLocation, city, region, country, remote, hybrid } = job.location ?? {};
  const place = { city, region, country: country?.toUpperCase() };
  return {
    title: job.name,
    externalId: job.id,
    url: `https://jobs.smartrecruiters.com/${job.company?.identifier ?? params.slug}/${job.id}`,
    company: job.company?.name,
    location: fullLocation ?? placeLabel(place),
    places: distinctPlaces([place]),
    workplace: (hybrid && 'hybrid') || (remote && 'remote') || undefined,
    department: job.department?.label ?? job.function?.label,
    employmentType: job.typeOfEmployment?.label,
    postedAt: job.releasedDate,
    language: job.language?.code,
  };
}

/** The API gives an unknown company the answer of an empty one, so only a careers page proves the second. */
function confirmEmpty(response: PageResponse, { params }: SmartBoard): Reading {
  if (isOk(response)) return wholeBoard([]);
  throw new ReadError('gone', `SmartRecruiters has neither jobs nor a careers page for "${params.slug}".`);
}

export const smartrecruiters: Provider<SmartBoard['params']> = {
  id: 'smartrecruiters',
  label: 'SmartRecruiters',
  pace: SHARED_PACE,
  documented: true,
  domains: ['smartrecruiters.com'],
  fromUrl(address) {
    const slug = companyIn(address);
    return isSlug(slug, 'oneclick-ui', 'sr-jobs', 'my-applications') ? boardOf(slug) : null;
  },
  fromWidget(html) {
    const slug = /company_code["']?\s*:\s*["']([^"']{1,100})/.exec(html)?.[1];
    return isSlug(slug) && html.includes('smartrecruiters.com/job-widget') ? boardOf(slug) : null;
  },
  guess: (slug) => [boardOf(slug)],
  identify: identifyBy(
    (board) => getJson(`${postingsUrl(board)}?limit=1`),
    (response) => ({ company: readJson(response, About).content[0]?.company?.name }),
  ),
  start: (board) => listRequest(board, 0),
  read(response, board) {
    const step = stateOf<Step>(response);
    if (step === 'confirm') return confirmEmpty(response, board);
    const { totalFound: total, content } = readJson(response, Reply);
    if (!total && !step.offset) return continueWith({ url: board.url, redirect: 'manual', state: 'confirm' });
    const rows = readRows(response, content, Job, (job) => toRow(job, board));
    return offsetPage(rows, { ...step, received: content.length, total }, (offset) => listRequest(board, offset));
  },
  detail: {
    request: (row, board) => getJson(`${postingsUrl(board)}/${row.externalId}`),
    read(response) {
      const { applyUrl, compensation, jobAd } = readJson(response, JobReply);
      const sections = Object.values(jobAd.sections).map((part) => section(part?.title, part?.text));
      return tidy(response, { applyUrl, pay: payOf(compensation), description: joinSections(sections) });
    },
  },
};
