import type { Settings } from '@jobfleet/core';
import { openQueue, type QueueBackend } from '@jobfleet/queue';
import { redisFacts } from '@jobfleet/queue/redis-facts';
import type { Store } from '@jobfleet/store';
import { type Finding, ok, warning } from './finding.ts';

async function tryQueue(backend: QueueBackend): Promise<void> {
  const queue = await openQueue(backend);
  await queue.counts('http').finally(() => queue.close());
}

/** Redis holds nothing that the store cannot give again, so what would lose entries is no more than a warning. */
async function checkRedis(redisUrl: string, store?: Store): Promise<Finding[]> {
  const { version, evictionPolicy, appendOnly } = await redisFacts(redisUrl);
  const evicts = evictionPolicy !== 'noeviction';
  // BullMQ would print a warning of its own about eviction.
  if (store && !evicts) await tryQueue({ redisUrl, storeId: store.id });
  return [
    ok(`Redis ${version} answers.`),
    evicts &&
      warning(`It may evict queue entries (${evictionPolicy}).`, 'Set "maxmemory-policy noeviction" in redis.conf.'),
    !appendOnly &&
      warning('It keeps no append-only file, so a restart delays queued pages.', 'Set "appendonly yes" in redis.conf.'),
  ].filter((finding) => finding !== false);
}

export async function checkQueue({ fleet }: Settings, store?: Store): Promise<Finding[]> {
  if (fleet) return checkRedis(fleet.redisUrl, store);
  if (!store) throw new Error('It lives in the embedded store. Mend that first.');
  await tryQueue({ pool: store.pool });
  return [ok('It answers, inside the embedded store.')];
}
