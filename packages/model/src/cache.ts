import { LRUCache } from 'lru-cache';
import type { Reply } from './question.ts';

/** Where replies outlive the process. Keys are hashes, so no prompt is kept. */
export interface ReplyStore {
  find(key: string): Promise<Reply | undefined>;
  keep(key: string, reply: Reply): Promise<void>;
}

const IN_MEMORY = { max: 500, ttl: 24 * 3_600_000 };

/** Memory, in front of the store if there is one. */
export function createCache(store?: ReplyStore): ReplyStore {
  const memory = new LRUCache<string, Reply>(IN_MEMORY);
  return {
    async find(key) {
      if (!memory.has(key)) memory.set(key, await store?.find(key));
      return memory.get(key);
    },
    async keep(key, reply) {
      memory.set(key, reply);
      await store?.keep(key, reply);
    },
  };
}
