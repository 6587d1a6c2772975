import type { Row } from '@jobfleet/core';
import * as z from 'zod';
import { fromJobPosting, JobPosting } from '../kit/job-posting.ts';
import { SHARED_PACE } from '../kit/pace.ts';
import { wholeBoard } from '../kit/reading.ts';
import { readJson } from '../kit/reply.ts';
import { getJson } from '../kit/request.ts';
import { readRows } from '../kit/rows.ts';
import { count, entries, required } from '../kit/shape.ts';
import { type HostBoard, tenantBoards } from '../kit/tenants.ts';
import type { Provider } from '../provider.ts';

const Element = z.object({ item: JobPosting.extend({ title: required, url: required }) });
const DataFeed = z.object({ numberOfItems: count.optional(), dataFeedElement: entries });

const { domains, fromUrl } = tenantBoards('softgarden', ['career.softgarden.de'], '/');

function toRow({ item }: z.infer<typeof Element>): Row {
  return { ...fromJobPosting(item), title: item.title, url: item.url };
}

export const softgarden: Provider<HostBoard['params']> = {
  id: 'softgarden',
  label: 'softgarden',
  pace: SHARED_PACE,
  documented: false,
  domains,
  fromUrl,
  start: ({ params }) => getJson(`${params.origin}/jobs.feed.json`),
  read(response) {
    const { numberOfItems, dataFeedElement } = readJson(response, DataFeed);
    return wholeBoard(readRows(response, dataFeedElement, Element, toRow), { claimedTotal: numberOfItems });
  },
};
