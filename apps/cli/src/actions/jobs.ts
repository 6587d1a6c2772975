import type { JobQuery } from '@jobfleet/core';
import type { Db } from '@jobfleet/store';
import { facetJobs, listJobs } from '@jobfleet/store/query/index';
import type { ListingFlags } from '../options.ts';
import { fields, jobView, writeListing } from '../output/index.ts';
import { printListing } from '../print-listing.ts';
import { readQuery, reportIndexing } from '../read-query.ts';
import { withStore } from '../with-store.ts';

/** Values of each facet in a table. */
const GLANCE = 10;
const FACET_COLUMNS = fields<{ facet: string; value: string | null; count: number }>('facet', 'value', 'count');

async function printFacets(db: Db, query: JobQuery, { format, limit }: ListingFlags): Promise<void> {
  const size = limit ?? (format === 'table' ? GLANCE : Infinity);
  const { total, facets } = await facetJobs(db, { ...query, onIndexing: reportIndexing() }, { exact: true, size });
  const rows = Object.entries(facets).flatMap(([facet, values]) => values.map((counted) => ({ facet, ...counted })));
  await writeListing(
    [{ facet: 'total', value: null, count: total }, ...rows],
    { table: FACET_COLUMNS, flat: FACET_COLUMNS },
    format,
  );
}

export function printJobs(words: string[], flags: ListingFlags & { facets?: boolean }): Promise<void> {
  const query = readQuery(words, flags);
  return withStore((db) =>
    flags.facets
      ? printFacets(db, query, flags)
      : printListing((limit) => listJobs(db, { ...query, limit, onIndexing: reportIndexing() }), jobView, flags),
  );
}
