import { connectRedis } from './redis-driver.ts';

export interface RedisFacts {
  version: string;
  evictionPolicy: string;
  appendOnly: boolean;
}

/** From INFO alone, since hosted services forbid CONFIG. */
export async function redisFacts(url: string): Promise<RedisFacts> {
  const { redis } = await connectRedis(url);
  const info = await redis.info().finally(() => redis.disconnect());
  const fields = Object.fromEntries(info.split('\r\n').map((line) => line.split(':', 2)));
  return {
    version: fields.redis_version,
    evictionPolicy: fields.maxmemory_policy ?? 'noeviction',
    appendOnly: fields.aof_enabled === '1',
  };
}
