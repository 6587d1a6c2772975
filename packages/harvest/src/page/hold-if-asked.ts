import type { PageResponse } from '@jobfleet/core';
import { isPassingStatus, retryAfterMs } from '@jobfleet/net';
import { holdGate } from '@jobfleet/store/gates/hold-gate';
import type { Visit } from './visit.ts';

/** Shuts the gate for the whole fleet when a reply carries `Retry-After`. */
export async function holdIfAsked(
  { engine, claim }: Visit,
  { status, headers }: Pick<PageResponse, 'status' | 'headers'>,
): Promise<void> {
  const ms = isPassingStatus(status) || status === 403 ? retryAfterMs(headers, Date.now()) : null;
  if (ms) await holdGate(engine.store.db, claim.gate.key, ms);
}
