import { existsSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { PGlite } from '@electric-sql/pglite';
import type { Db } from '../db.ts';
import { Backend } from './backend.ts';
import { dataFolder } from './data-folder.ts';
import { Multiplexer } from './multiplexer.ts';
import { openPglite } from './open-pglite.ts';
import { upkeep } from './upkeep.ts';

const TICK_MS = 1000;
/** Long enough for the next command of a script to find the store open. */
const IDLE_TICKS = 3;

/** Loaded late, so that the first command does not wait for Drizzle to load twice. */
async function endLeases(pglite: PGlite, clientId: string): Promise<void> {
  const { drizzle } = await import('drizzle-orm/pglite');
  const { endLeasesOf } = await import('../sql/end-leases-of.ts');
  await endLeasesOf(drizzle({ client: pglite, casing: 'snake_case' }) as unknown as Db, clientId);
}

/** Opens the store and serves it until it is no longer needed. Returns the function that takes a connection. */
export async function serveStore(home: string, socketPath: string): Promise<(socket: Socket) => void> {
  const pglite = await openPglite(await dataFolder(home));
  const multiplexer: Multiplexer = new Multiplexer(new Backend(pglite), (clientId) =>
    multiplexer.schedule(() => endLeases(pglite, clientId)),
  );

  // The socket goes last: while it answers, no other process opens the data.
  const leave = (): void =>
    multiplexer.schedule(async () => {
      await pglite.close().catch(console.error);
      rmSync(socketPath, { force: true });
      process.exit(0);
    });
  process.once('SIGTERM', leave).once('SIGINT', leave);

  let idleTicks = 0;
  let servedAtUpkeep = 0;
  const tidy = (): Promise<void> => upkeep(pglite);
  setInterval(() => {
    // The home was deleted, and another process may own what is there now.
    if (!existsSync(socketPath)) process.exit(0);
    if (multiplexer.served > servedAtUpkeep) multiplexer.schedule(tidy);
    servedAtUpkeep = multiplexer.served;
    if (multiplexer.connections > 0) idleTicks = 0;
    else if (++idleTicks > IDLE_TICKS) leave();
  }, TICK_MS);

  return (socket) => {
    idleTicks = 0;
    multiplexer.accept(socket);
  };
}
