import type { PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, tenantOf } from '../kit/address.ts';
import { compact, isoFromEpoch, joinLocations } from '../kit/fields.ts';
import { HOST_PACE } from '../kit/pace.ts';
import { continueWith, offsetPage } from '../kit/reading.ts';
import { isOk, readJson } from '../kit/reply.ts';
import { getJson, stateOf } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { amount, count, entries, listOf, required, text } from '../kit/shape.ts';
import type { Address, Board, Provider } from '../provider.ts';

/** `domain` is the employer's web domain, or "" when the URL left it out. */
type EightfoldBoard = Board<{ origin: string; domain: string }>;
/** A tenant has one of the two APIs on. */
type Cursor = { api: 'pcsx' | 'apply'; offset: number };

/** With a `domain` parameter, these paths give Eightfold away on any host. */
const SITE_PATH = /^(?:careers(?:\/job\/\d+)?|api\/pcsx\/search|api\/apply\/v2\/jobs)$/;

// The same fields, in each API's spelling.
const Job = z.object({
  id: required,
  name: required,
  location: text,
  locations: listOf(text),
  department: text,
  workLocationOption: text,
  work_location_option: text,
  postedTs: amount,
  t_create: amount,
  positionUrl: text,
  canonicalPositionUrl: text,
});
const List = z.object({ count, positions: entries });
const REPLIES = { apply: List, pcsx: z.object({ data: List }).transform(({ data }) => data) };
const JobReply = z.union([
  z.object({ data: z.object({ id: required, jobDescription: text }) }).transform(({ data }) => data.jobDescription),
  z.object({ id: required, job_description: text }).transform((job) => job.job_description),
]);

function boardOf(key: string, origin: string, domain: string | null | undefined): EightfoldBoard {
  const known = isSlug(domain) ? domain : '';
  return makeBoard('eightfold', key, `${origin}/careers${known && `?domain=${known}`}`, { origin, domain: known });
}

function fromUrl({ origin, host, path, query }: Address): EightfoldBoard | null {
  const domain = query.get('domain');
  const onOwnHost = SITE_PATH.test(path.join('/')) && isSlug(domain) && domain.includes('.');
  const key = host === 'app.eightfold.ai' ? domain : (tenantOf(host, 'eightfold.ai') ?? (onOwnHost ? host : null));
  return isSlug(key) ? boardOf(key, origin, domain) : null;
}

/** The pcsx API insists on a domain. Most tenants are named after theirs. */
function domainOf({ params }: EightfoldBoard): string {
  return params.domain || `${new URL(params.origin).hostname.split('.')[0]}.com`;
}

function firstApi({ params }: EightfoldBoard): Cursor['api'] {
  return params.domain ? 'pcsx' : 'apply';
}

function listRequest(board: EightfoldBoard, cursor: Cursor): PageRequest {
  const { origin, domain } = board.params;
  const path =
    cursor.api === 'pcsx'
      ? `pcsx/search?domain=${domainOf(board)}&query=&location=&start=${cursor.offset}`
      : `apply/v2/jobs?${domain && `domain=${domain}&`}start=${cursor.offset}&num=10`;
  return getJson(`${origin}/api/${path}`, { state: cursor });
}

function toRow(job: z.infer<typeof Job>, { api }: Cursor): Row {
  const seconds = job.postedTs ?? job.t_create;
  return {
    title: job.name,
    externalId: job.id,
    url: job.canonicalPositionUrl ?? job.positionUrl ?? `/careers/job/${job.id}`,
    location: joinLocations(job.locations) ?? job.location,
    workplace: job.workLocationOption ?? job.work_location_option,
    department: job.department,
    postedAt: isoFromEpoch(seconds && seconds * 1000),
    extra: { api },
  };
}

function read(response: PageResponse, board: EightfoldBoard): Reading {
  const cursor = stateOf<Cursor>(response);
  if (!isOk(response) && !cursor.offset && cursor.api === firstApi(board))
    return continueWith(listRequest(board, { api: cursor.api === 'pcsx' ? 'apply' : 'pcsx', offset: 0 }));
  const { count: total, positions } = readJson(response, REPLIES[cursor.api]);
  const rows = readRows(response, positions, Job, (job) => toRow(job, cursor));
  return offsetPage(rows, { offset: cursor.offset, received: positions.length, total }, (offset) =>
    listRequest(board, { ...cursor, offset }),
  );
}

function detailRequest({ externalId, extra }: Row, board: EightfoldBoard): PageRequest {
  const { origin, domain } = board.params;
  const path =
    extra?.api === 'pcsx'
      ? `pcsx/position_details?position_id=${externalId}&domain=${domainOf(board)}&hl=en`
      : `apply/v2/jobs/${externalId}${domain && `?domain=${domain}`}`;
  return getJson(`${origin}/api/${path}`);
}

export const eightfold: Provider<EightfoldBoard['params']> = {
  id: 'eightfold',
  label: 'Eightfold',
  pace: HOST_PACE,
  documented: false,
  anonymous: true,
  domains: ['eightfold.ai'],
  fromUrl,
  fromOwnPage(html, { origin, host }) {
    const domain = /_EF_GROUP_ID\s*=\s*["']([\w.-]{1,100})/.exec(html)?.[1];
    return domain ? boardOf(host, origin, domain) : null;
  },
  start: (board) => listRequest(board, { api: firstApi(board), offset: 0 }),
  read,
  detail: { request: detailRequest, read: (response) => compact({ description: readJson(response, JobReply) }) },
};
