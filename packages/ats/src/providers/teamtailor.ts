import type { PageRequest, Row } from '@jobfleet/core';
import * as z from 'zod';
import { identifyBy } from '../kit/identify.ts';
import { fromJobPosting, JobPosting } from '../kit/job-posting.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { linkedPage } from '../kit/reading.ts';
import { readJson, retryOn } from '../kit/reply.ts';
import { followQuery, getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { entries, required, text } from '../kit/shape.ts';
import { type HostBoard, ownDomainBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const NORTH_AMERICA = 'na.teamtailor.com';
const CDN = 'teamtailor-cdn.com';
/** Other sites load widgets and images from the CDN, but only a careers site loads its own scripts and styles. */
const SITE_ASSET = /<(?:script|link)\s[^<>]{0,300}teamtailor-cdn\.com\/(?!widget)/;

const Job = z.object({
  id: required,
  title: required,
  url: text,
  date_published: text,
  content_html: text,
  _jobposting: JobPosting.optional(),
});
const Feed = z.object({ title: text, items: entries, next_url: text });

const hosted = tenantBoards('teamtailor', ['teamtailor.com', NORTH_AMERICA], '/jobs');

function toRow(job: z.infer<typeof Job>): Row {
  const posting = job._jobposting && fromJobPosting(job._jobposting);
  return {
    ...posting,
    title: job.title,
    externalId: posting?.externalId ?? job.url?.match(/\/jobs\/(\d+)/)?.[1] ?? job.id,
    url: job.url,
    postedAt: job.date_published,
    description: job.content_html,
  };
}

function feedRequest({ params }: HostBoard): PageRequest {
  return getJson(`${params.origin}/jobs.json`);
}

export const teamtailor: Provider<HostBoard['params']> = {
  id: 'teamtailor',
  label: 'Teamtailor',
  pace: SHARED_PACE,
  documented: false,
  ...hosted,
  fromUrl(address) {
    // The North American instance has names of its own.
    const board = hosted.fromUrl(address);
    return board && address.host.endsWith(`.${NORTH_AMERICA}`) ? { ...board, name: `${board.name}.na` } : board;
  },
  fromOwnPage: (html, address) =>
    html.includes(CDN) && SITE_ASSET.test(html) ? ownDomainBoard('teamtailor', address, '/jobs') : null,
  identify: identifyBy(feedRequest, (response) => {
    const { title, items } = readJson(response, Feed);
    return items.length ? { company: title } : null;
  }),
  start: feedRequest,
  read(response) {
    retryOn(response, [400]);
    const { title, items, next_url } = readJson(response, Feed);
    return linkedPage(readRows(response, items, Job, toRow), followQuery(response, next_url), { company: title });
  },
};
