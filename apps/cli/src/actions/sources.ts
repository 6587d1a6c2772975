import { listSources, type SourceSummary } from '@jobfleet/store/sources/list-sources';
import type { ListingFlags } from '../options.ts';
import { fields, type View } from '../output/index.ts';
import { printListing } from '../print-listing.ts';
import { withStore } from '../with-store.ts';

const sourceView: View<SourceSummary> = {
  table: fields('id', 'name', 'openPostings', 'status', 'via', 'lastRunAt'),
  flat: [
    ...fields<SourceSummary>('id', 'name', 'kind', 'url', 'company'),
    { name: 'tags', value: ({ tags }) => tags.join('; ') },
    ...fields<SourceSummary>('openPostings', 'via', 'status', 'lastRunAt', 'lastCompleteAt'),
  ],
  empty: 'No sources yet. Add one with "jobfleet collect <url>".',
};

export async function printSources(flags: ListingFlags): Promise<void> {
  const sources = await withStore(listSources);
  await printListing(() => sources, sourceView, flags);
}
