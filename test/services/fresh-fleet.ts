export interface Fleet {
  databaseUrl: string;
  redisUrl: string;
}

/**
 * A new, empty PostgreSQL database and Redis database on the test run's shared servers.
 * Empty the queue with FLUSHDB; a test that needs FLUSHALL or a restart starts servers of its own.
 */
export async function freshFleet(): Promise<Fleet> {
  const desk = process.env.JOBFLEET_TEST_FLEETS;
  if (!desk) throw new Error('freshFleet() works under vitest. Elsewhere, use startPostgres() and startRedis().');
  const response = await fetch(desk);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
