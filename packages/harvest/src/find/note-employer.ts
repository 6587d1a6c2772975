import type { PageResponse } from '@jobfleet/core';
import { parsePage } from '@jobfleet/extract';
import { siteEmployer } from '@jobfleet/extract/leads/index';
import { labelSources } from '@jobfleet/store/sources/label-sources';
import type { Visit } from '../page/visit.ts';

/** Remembers whose site this is, for its rows that name no company. */
export async function noteEmployer({ engine, claim }: Visit, response: PageResponse): Promise<void> {
  if (claim.source.statedCompany !== null) return;
  const statedCompany = siteEmployer(parsePage(response));
  if (!statedCompany) return;
  await labelSources(engine.store.db, [{ source: claim.source, labels: { statedCompany } }]);
  // This page's own rows are committed with the claim's copy of the source.
  claim.source = { ...claim.source, statedCompany };
}
