import type { PageResponse } from '@jobfleet/core';
import { parsePage } from '@jobfleet/extract';
import { siteEmployer } from '@jobfleet/extract/leads/index';
import { labelSources } from '@jobfleet/store/sources/label-sources';
import type { Visit } from '../page/visit.ts';

/** Remembers whose source this is, for its rows that name no company. */
export async function stateEmployer({ engine, claim }: Visit, statedCompany: string): Promise<void> {
  await labelSources(engine.store.db, [{ source: claim.source, labels: { statedCompany } }]);
  // This page's own rows are committed with the claim's copy of the source.
  claim.source = { ...claim.source, statedCompany };
}

export async function noteEmployer(visit: Visit, response: PageResponse): Promise<void> {
  const name = visit.claim.source.statedCompany === null && siteEmployer(parsePage(response));
  if (name) await stateEmployer(visit, name);
}
