import { indexInBackground } from '@jobfleet/store/query/index-in-background';
import { refreshMatches } from '@jobfleet/store/searches/record-matches';
import { searchesWithWebhooks } from '@jobfleet/store/searches/saved-searches';
import type { Engine } from '../engine.ts';
import { repeat, type Service, together } from '../repeat.ts';
import { deliverMatches } from './deliver-matches.ts';

const INDEX_EVERY_MS = 1000;
const DELIVER_EVERY_MS = 5000;
/** One search with a long backlog leaves the others their turn. */
const TURN_MS = 5000;

async function notifyAll(engine: Engine): Promise<void> {
  for (const search of await searchesWithWebhooks(engine.store.db)) {
    await refreshMatches(engine.store.db, search);
    const { failure } = await deliverMatches(engine, search, { until: Date.now() + TURN_MS });
    if (failure) engine.events.emit('trouble', { doing: `delivering the search "${search.name}"`, error: failure });
  }
}

/** Keeps the search tables current, and delivers webhooks. */
export function startSearchChores(engine: Engine): Service {
  return together(
    repeat(engine, 'indexing jobs', INDEX_EVERY_MS, () => indexInBackground(engine.store.db)),
    repeat(engine, 'delivering searches', DELIVER_EVERY_MS, () => notifyAll(engine)),
  );
}
