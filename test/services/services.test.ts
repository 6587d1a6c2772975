import { Redis } from 'ioredis';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { freshFleet, startPostgres } from './index.ts';

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

test('two fleets share no table and no key', async () => {
  const [one, other] = await Promise.all([freshFleet(), freshFleet()]);
  await query(one.databaseUrl, 'create table notes ()');
  await expect(query(other.databaseUrl, 'table notes')).rejects.toThrow('does not exist');

  const queues = [new Redis(one.redisUrl), new Redis(other.redisUrl)];
  await queues[0].set('note', 'kept');
  expect(await Promise.all(queues.map((redis) => redis.get('note')))).toEqual(['kept', null]);
  for (const redis of queues) redis.disconnect();
});

test('a durable PostgreSQL that was killed restarts with its rows', async () => {
  const postgres = await startPostgres({ durable: true });
  onTestFinished(postgres.stop);
  await query(postgres.url, 'create table notes as select 7 as note');
  process.kill(postgres.pid, 'SIGKILL');
  await postgres.restart();
  expect((await query(postgres.url, 'table notes')).rows).toEqual([{ note: 7 }]);
});
