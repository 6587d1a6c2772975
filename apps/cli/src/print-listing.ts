import { type ListingFlags, TABLE_ROWS } from './options.ts';
import { type Records, type View, writeListing } from './output/index.ts';
import { say } from './say.ts';

/** Prints what `list` gives. It is told how many records are needed, and may give more. */
export async function printListing<T>(
  list: (limit?: number) => Records<T>,
  view: View<T>,
  { format, limit }: ListingFlags,
): Promise<void> {
  const glance = format === 'table' && limit === undefined;
  const most = glance ? TABLE_ROWS : limit;
  let more = false;
  async function* shown(): AsyncIterable<T> {
    let count = 0;
    for await (const record of list(glance ? TABLE_ROWS + 1 : limit)) {
      more = count++ === most;
      if (more) return;
      yield record;
    }
  }
  await writeListing(shown(), view, format);
  if (more && glance) say(`These are the first ${TABLE_ROWS}. See more with --limit, or all with --format csv.`);
}
