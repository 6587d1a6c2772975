import { countKnown } from '@jobfleet/store/postings/count-known';
import type { Listed } from './outcome.ts';
import type { Visit } from './visit.ts';

const MESSAGE = 'Stopped at rows that were known already, so it closes nothing; the next full sweep does.';

/**
 * Ends a date-sorted list at the first page that holds nothing new. It takes a whole page, because sites pin and
 * promote old rows above new ones.
 */
export async function stopAtKnown({ engine, claim: { run } }: Visit, listed: Listed): Promise<Listed> {
  if (!run.options.stopAtKnown || listed.stop || listed.next.length !== 1) return listed;
  const keys = [...new Set(listed.listing.keys)];
  if (keys.length === 0 || (await countKnown(engine.store.db, run, keys)) < keys.length) return listed;
  return { ...listed, next: [], stop: { reason: 'known_rows', message: MESSAGE } };
}
