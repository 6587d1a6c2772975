import { EventEmitter } from 'node:events';
import type { Settings } from '@jobfleet/core';
import { type Breakers, type Client, createBreakers, createClient } from '@jobfleet/net';
import { openQueue, type PageQueue } from '@jobfleet/queue';
import { openStore, type Store } from '@jobfleet/store';
import type { HarvestEvents } from './events.ts';

/** Everything outside the process that the pipeline talks to. */
export interface Engine {
  store: Store;
  queue: PageQueue;
  client: Client;
  breakers: Breakers;
  events: EventEmitter<HarvestEvents>;
  close(): Promise<void>;
}

export async function openEngine(settings: Settings): Promise<Engine> {
  const client = createClient();
  const store = await openStore(settings);
  const backend = settings.fleet ? { redisUrl: settings.fleet.redisUrl, storeId: store.id } : { pool: store.pool };
  const queue = await openQueue(backend).catch(async (error) => {
    await store.close();
    throw error;
  });
  const events = new EventEmitter<HarvestEvents>();
  return {
    store,
    queue,
    client,
    breakers: createBreakers({ rules: settings.breaker, onTransition: (change) => events.emit('breaker', change) }),
    events,
    async close() {
      await Promise.all([queue.close(), client.close()]);
      await store.close();
    },
  };
}
