import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import pg from 'pg';
import type { Fleet } from './fresh-fleet.ts';
import { startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';
import type { Server } from './server.ts';

async function createFleet([postgres, redis]: [Server, Server], number: number): Promise<Fleet> {
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`create database fleet_${number}`).finally(() => client.end());
  return { databaseUrl: new URL(`/fleet_${number}`, postgres.url).href, redisUrl: `${redis.url}/${number}` };
}

/** Answers `freshFleet()` for every test process. The servers start at the first call, so pure tests wait for none. */
export default async function setup(): Promise<() => Promise<void>> {
  let servers: [Promise<Server>, Promise<Server>] | undefined;
  let fleets = 0;
  const desk = createServer(async (_request, response) => {
    try {
      servers ??= [startPostgres(), startRedis()];
      response.end(JSON.stringify(await createFleet(await Promise.all(servers), ++fleets)));
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  // An idle connection that times out under a busy test process would fail its next call.
  desk.keepAliveTimeout = 0;
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  process.env.JOBFLEET_TEST_FLEETS = `http://127.0.0.1:${(desk.address() as AddressInfo).port}`;

  return async () => {
    desk.close();
    await Promise.allSettled((servers ?? []).map(async (server) => (await server).stop()));
  };
}
