import { changeView } from '@jobfleet/export/export-views';
import { type FeedRequest, listChanges } from '@jobfleet/store/query/change-feed';
import type { ListingFlags } from '../options.ts';
import { printListing } from '../print-listing.ts';
import { withStore } from '../with-store.ts';

export function printChanges(flags: ListingFlags & FeedRequest): Promise<void> {
  return withStore((db) => printListing((limit) => listChanges(db, { ...flags, limit }), changeView, flags));
}
