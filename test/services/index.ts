export { type Fleet, freshFleet } from './fresh-fleet.ts';
export { startPostgres } from './postgres.ts';
export { startRedis } from './redis.ts';
export { freePort, type Server } from './server.ts';
