import { type JobQuery, listJobs } from '@jobfleet/store/query/list-jobs';
import type { ListingFlags } from '../options.ts';
import { jobView } from '../output/index.ts';
import { printListing } from '../print-listing.ts';
import { withStore } from '../with-store.ts';

export function printJobs(words: string[], flags: ListingFlags & Pick<JobQuery, 'status'>): Promise<void> {
  return withStore((db) =>
    printListing((limit) => listJobs(db, { words, status: flags.status, limit }), jobView, flags),
  );
}
