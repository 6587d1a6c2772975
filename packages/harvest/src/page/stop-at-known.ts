import type { Stop } from '@jobfleet/core';
import { countKnown } from '@jobfleet/store/postings/count-known';
import type { Sighting } from '@jobfleet/store/postings/save-postings';
import type { Listed } from './outcome.ts';
import type { Visit } from './visit.ts';

const MESSAGE = 'Stopped at rows that were known already, so it closes nothing; the next full sweep does.';

/**
 * Ends a date-sorted list at the first page that holds nothing new. It takes a whole page, because sites pin and
 * promote old rows above new ones.
 */
export async function knownStop({ engine, claim: { run } }: Visit, rows: Sighting[]): Promise<Stop | undefined> {
  if (!run.options.stopAtKnown || rows.length === 0) return undefined;
  const keys = [...new Set(rows.map(({ key }) => key))];
  const known = await countKnown(engine.store.db, run, keys);
  return known < keys.length ? undefined : { reason: 'known_rows', message: MESSAGE };
}

/** A list that ends here anyway has been read in full, and one that splits has no single order. */
export async function stopAtKnown(visit: Visit, listed: Listed): Promise<Listed> {
  const stop = listed.stop || listed.next.length !== 1 ? undefined : await knownStop(visit, listed.sightings);
  return stop ? { ...listed, next: [], stop } : listed;
}
