import { messageOf } from '@jobfleet/core';
import { createPostgresBackend, Queue, Worker } from 'bullmq';
import pg from 'pg';
import type { Driver } from './driver.ts';
import { prepareSchema } from './prepare-schema.ts';

const SETTINGS = [
  'search_path=bullmq',
  // The store holds the truth, so the queue need not wait for the disk.
  'synchronous_commit=off',
  // Plan each statement once. The table of entries is often empty then, and must not be scanned when it is full.
  'plan_cache_mode=force_generic_plan',
  'enable_seqscan=off',
];

/** Each worker keeps one to listen on. */
const CONNECTIONS = 16;

/** BullMQ sends the same few statements over and over, unnamed; a name has each parsed and planned once. */
function withNamedStatements(pool: pg.Pool): pg.Pool {
  const names = new Map<string, string>();
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    query(text: string, values?: unknown[]) {
      const name = names.get(text) ?? `bullmq-${names.size}`;
      names.set(text, name);
      return query({ name, text, values });
    },
  });
}

/** Opens connections of its own, like those of the store's pool, so that neither waits for the other's. */
export async function postgresDriver(storePool: pg.Pool): Promise<Driver> {
  const options = SETTINGS.map((setting) => `-c ${setting}`).join(' ');
  const pool = withNamedStatements(new pg.Pool({ ...storePool.options, options, max: CONNECTIONS }));
  // The pool has already dropped the idle connection that it reports here. BullMQ listens once for each of its objects.
  pool.setMaxListeners(0).on('error', () => {});
  try {
    await prepareSchema(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    queue: (lane) => new Queue(lane, { connection: pool, skipMetasUpdate: true }, createPostgresBackend),
    worker: (lane, process, settings) =>
      new Worker(lane, process, { ...settings, connection: pool }, createPostgresBackend),
    ping: () => pool.query('select'),
    explain: (error) => new Error(`Cannot use the queue in the embedded store: ${messageOf(error)}`),
    close: () => pool.end(),
  };
}
