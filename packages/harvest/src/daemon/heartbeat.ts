import { hostname } from 'node:os';
import { VERSION } from '@jobfleet/core';
import { beat, forgetDeadProcesses, forgetProcess, HEARTBEAT_MS } from '@jobfleet/store/processes/heartbeats';
import type { Role } from '@jobfleet/store/schema/index';
import type { Engine } from '../engine.ts';
import { repeat, type Service, together } from '../repeat.ts';

const TIDY_EVERY_MS = 3_600_000;

/** Keeps this process on the store's list of those that are alive. */
export function startHeartbeat(engine: Engine, roles: Role[]): Service {
  const { db, clientId: id } = engine.store;
  const self = { id, roles, host: hostname(), pid: process.pid, version: VERSION };
  const tripped = () =>
    engine.breakers.list().flatMap((breaker) => {
      const phase = breaker.phase();
      return phase === 'closed' ? [] : [{ name: breaker.name, phase }];
    });
  const beating = together(
    repeat(engine, 'recording a heartbeat', HEARTBEAT_MS, () => beat(db, { ...self, breakers: tripped() })),
    repeat(engine, 'forgetting dead processes', TIDY_EVERY_MS, () => forgetDeadProcesses(db)),
  );
  return {
    async stop() {
      await beating.stop();
      await forgetProcess(db, id).catch((error) => engine.events.emit('trouble', { doing: 'signing off', error }));
    },
  };
}
