import type { Stop } from '@jobfleet/core';
import { countKnown } from '@jobfleet/store/postings/count-known';
import type { Listed } from './outcome.ts';
import type { Visit } from './visit.ts';

const MESSAGE = 'Stopped at rows that were known already, so it closes nothing; the next full sweep does.';

/**
 * Ends a date-sorted list at the first page that holds nothing new. It takes a whole page, because sites pin and
 * promote old rows above new ones.
 */
export async function knownStop({ engine, claim: { run } }: Visit, keys: string[]): Promise<Stop | undefined> {
  if (!run.options.stopAtKnown || keys.length === 0) return undefined;
  const known = await countKnown(engine.store.db, run, keys);
  return known < new Set(keys).size ? undefined : { reason: 'known_rows', message: MESSAGE };
}

/** A list that ends here anyway has been read in full, and one that splits has no single order. */
export async function stopAtKnown(visit: Visit, listed: Listed): Promise<Listed> {
  const stop = listed.stop || listed.next.length !== 1 ? undefined : await knownStop(visit, listed.listing.keys);
  return stop ? { ...listed, next: [], stop } : listed;
}
