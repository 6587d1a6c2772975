import { type PageRequest, type PageResponse, ReadError, type Reading, type Row } from '@jobfleet/core';
import * as z from 'zod';
import { makeBoard, segmentAfter } from '../kit/address.ts';
import { readEmbeddedJson } from '../kit/embedded-json.ts';
import { distinctPlaces, joinSections, section } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { continueWith, wholeBoard } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { entries, flag, listOf, maybe, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

/** The token is public, printed in the employer's pages; it is "" until one has been seen. */
type ComeetBoard = Board<{ uid: string; token: string }>;

const COMPANY_UID = /^[\dA-F]{2}\.[\dA-F]{3}$/i;

// `position_url` is left unread, because it holds the token.
const Job = z.object({
  uid: required,
  name: required,
  is_internal: flag,
  url_comeet_hosted_page: text,
  url_active_page: text,
  company_name: text,
  location: maybe({ name: text, city: text, state: text, country: text, is_remote: flag }),
  workplace_type: text,
  department: text,
  employment_type: text,
  details: listOf(z.object({ name: text, value: text })),
});
const Company = z.object({ token: required });

/** The API's URL and the widgets give no `slug`, so a stand-in fills its place in the hosted page's URL. */
function boardOf(uid: string | undefined, token: string | null | undefined, slug = 'company'): ComeetBoard | null {
  if (!uid || !COMPANY_UID.test(uid)) return null;
  const url = `https://www.comeet.com/jobs/${encodeURIComponent(slug)}/${uid}`;
  return makeBoard('comeet', uid, url, { uid, token: token ?? '' });
}

function listRequest(uid: string, token: string): PageRequest {
  const query = new URLSearchParams({ token, details: 'true' });
  return getJson(`https://www.comeet.co/careers-api/2.0/company/${uid}/positions?${query}`, { state: 'list' });
}

function toRow(job: z.infer<typeof Job>): Row | null {
  if (job.is_internal) return null;
  const { name, city, state, country, is_remote } = job.location ?? {};
  return {
    title: job.name,
    externalId: job.uid,
    url: job.url_comeet_hosted_page ?? job.url_active_page,
    company: job.company_name,
    location: name ?? city,
    places: distinctPlaces([{ city, region: state, country }]),
    workplace: job.workplace_type ?? (is_remote ? 'remote' : undefined),
    department: job.department,
    employmentType: job.employment_type,
    description: joinSections(job.details.map((part) => section(part.name, part.value))),
  };
}

function read(response: PageResponse, { params }: ComeetBoard): Reading {
  if (response.request.state !== 'list')
    return continueWith(listRequest(params.uid, readEmbeddedJson(response, /COMPANY_DATA\s*=\s*\{/, Company).token));
  if (response.status === 400) throw new ReadError('refused', `Comeet does not accept the token for ${params.uid}.`);
  return wholeBoard(readRows(response, readJson(response, entries), Job, toRow));
}

export const comeet: Provider<ComeetBoard['params']> = {
  id: 'comeet',
  label: 'Comeet',
  pace: SHARED_PACE,
  documented: true,
  domains: ['comeet.com', 'comeet.co'],
  fromUrl({ host, path, query }) {
    if (!/^(?:www\.)?comeet\.com?$/.test(host)) return null;
    return path[0] === 'jobs'
      ? boardOf(path[2], '', path[1])
      : boardOf(segmentAfter(path, 'company'), query.get('token'));
  },
  fromWidget(html) {
    const settings = /(?:COMEET\.init\(|comeetvar\s*=)\s*\{([^}]{1,3000})/.exec(html)?.[1] ?? '';
    const uid = /[-_]uid["']?\s*:\s*["']([\w.]+)/.exec(settings)?.[1];
    return boardOf(uid, /token["']?\s*:\s*["'](\w+)/.exec(settings)?.[1]);
  },
  start: ({ url, params }) => (params.token ? listRequest(params.uid, params.token) : { url }),
  read,
};
