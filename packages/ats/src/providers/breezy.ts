import type { PageRequest, PageResponse, Row } from '@jobfleet/core';
import * as z from 'zod';
import { distinctPlaces, joinLocations } from '../kit/fields.ts';
import { identifyBy } from '../kit/identify.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readJson, retryOn } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { entries, flag, listOf, maybe, named, required, text } from '../kit/shape.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const Place = maybe({
  name: text,
  city: text,
  state: named,
  country: maybe({ id: text }),
  is_remote: flag,
  remote_details: maybe({ value: text }),
});
const Job = z.object({
  id: required,
  name: required,
  url: text,
  company: named,
  location: Place,
  locations: listOf(Place),
  department: text,
  type: named,
  salary: text,
  published_date: text,
});

function workplaceOf(place: z.infer<typeof Place>): string | undefined {
  if (!place?.is_remote) return undefined;
  return place.remote_details?.value === 'hybrid' ? 'hybrid' : 'remote';
}

function toRow(job: z.infer<typeof Job>): Row {
  const places = [job.location, ...job.locations];
  return {
    title: job.name,
    externalId: job.id,
    url: job.url,
    company: job.company?.name,
    location: joinLocations(places.map((place) => place?.name)),
    places: distinctPlaces(
      places.map((place) => ({ city: place?.city, region: place?.state?.name, country: place?.country?.id })),
    ),
    workplace: workplaceOf(job.location),
    department: job.department,
    employmentType: job.type?.name,
    salary: job.salary,
    postedAt: job.published_date,
  };
}

function listRequest({ params }: HostBoard): PageRequest {
  return getJson(`${params.origin}/json`, { redirect: 'manual' });
}

function readList(response: PageResponse): Row[] {
  // Throttling shows as 403.
  retryOn(response, [403]);
  return readRows(response, readJson(response, entries), Job, toRow);
}

export const breezy: Provider<HostBoard['params']> = {
  id: 'breezy',
  label: 'Breezy HR',
  pace: SHARED_PACE,
  documented: false,
  ...tenantBoards('breezy', ['breezy.hr'], '/'),
  identify: identifyBy(listRequest, (response) => ({ company: readList(response)[0]?.company })),
  start: listRequest,
  read: (response) => wholeBoard(readList(response)),
  detailOnPage: true,
};
