import type { Row } from '@jobfleet/core';
import * as z from 'zod';
import { isSlug, makeBoard, segmentAfter } from '../kit/address.ts';
import { distinctPlaces } from '../kit/fields.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { linkedPage } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { followQuery, getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, required, text } from '../kit/shape.ts';
import type { Board, Provider } from '../provider.ts';

const ORIGIN = 'https://www.careers-page.com';

const Job = z.object({
  hash: required,
  position_name: required,
  location_display: text,
  city: text,
  state: text,
  country: text,
  description: text,
});
const Reply = z.object({ count: count.optional(), next: text, results: entries });

function toRow(job: z.infer<typeof Job>, board: Board): Row {
  return {
    title: job.position_name,
    externalId: job.hash,
    url: `${board.url}/job/${job.hash}`,
    location: job.location_display,
    places: distinctPlaces([{ city: job.city, region: job.state, country: job.country }]),
    description: job.description,
  };
}

export const manatal: Provider<{ slug: string }> = {
  id: 'manatal',
  label: 'Manatal',
  pace: SHARED_PACE,
  documented: false,
  anonymous: true,
  domains: ['careers-page.com'],
  fromUrl({ host, path }) {
    if (!/^(?:www\.)?careers-page\.com$/.test(host)) return null;
    const slug = path[0] === 'api' ? segmentAfter(path, 'c') : path[0];
    return isSlug(slug, 'static') ? makeBoard('manatal', slug, `${ORIGIN}/${slug}`, { slug }) : null;
  },
  start: ({ params }) => getJson(`${ORIGIN}/api/v1.0/c/${params.slug}/jobs/`),
  read(response, board) {
    const reply = readJson(response, Reply);
    const rows = readRows(response, reply.results, Job, (job) => toRow(job, board));
    return linkedPage(rows, followQuery(response, reply.next), { claimedTotal: reply.count });
  },
};
