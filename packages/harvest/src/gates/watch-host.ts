import { BrowserError } from '@jobfleet/browser';
import type { StopReason } from '@jobfleet/core';
import { FetchError, StatusError } from '@jobfleet/net';
import { holdGate } from '@jobfleet/store/gates/hold-gate';
import { isWorthRetrying } from '../find/look-elsewhere.ts';
import type { Outcome } from '../page/outcome.ts';
import { PageError, toPageError } from '../page/page-error.ts';
import type { Visit } from '../page/visit.ts';
import type { Sign } from './next-health.ts';
import { recordSign } from './record-sign.ts';

/** How often a machine that seems to be offline tries each host again. */
const OFFLINE_RETRY_MS = 10_000;

/** The page is no good, but the host that served it is well. */
const ANSWERED = new Set<StopReason>(['not_found', 'access_refused', 'wrong_shape', 'no_listing', 'validation_failed']);

function signOfError({ claim }: Visit, error: unknown): Sign | undefined {
  const { reason, message, passing } = toPageError(error);
  if (ANSWERED.has(reason)) return { good: true };
  // A name that was not resolved has cost its host nothing, and a browser that dies is our own.
  const isElsewhere = error instanceof BrowserError || (error instanceof FetchError && error.fault === 'dns');
  if (reason !== 'fetch_failed' || !passing || isElsewhere) return undefined;
  const pushBack = error instanceof StatusError ? error.pushBack : undefined;
  // A host that only asks for a slower pace is failing once it has had one.
  const isFailing = pushBack !== 'asked' || claim.gate.slowMs > 0;
  // An address that was only guessed may well not work.
  const counts = isFailing && !claim.context.route.guess && isWorthRetrying(claim, error);
  return { good: false, message, counts, tooFastAtMs: pushBack && claim.gate.spacingMs };
}

function isOffline({ engine: { connectivity }, claim }: Visit, error: unknown): boolean {
  if (!(error instanceof FetchError)) return false;
  const { url } = claim.page.request;
  if (error.unreached && claim.source.lastCompleteAt) connectivity.fellSilent(url);
  return (error.unreached || (error.retryable && !connectivity.hasLink())) && connectivity.isOffline(url);
}

async function record(visit: Visit, sign: Sign): Promise<void> {
  const { engine, claim } = visit;
  if (sign.good) engine.connectivity.answered(claim.page.request.url);
  await recordSign(visit, sign).catch((error) =>
    engine.events.emit('trouble', { doing: "recording a host's health", error, runId: claim.run.id }),
  );
}

/**
 * Makes a visit, and tells the gate what it showed of the host. While this machine is offline no host is blamed, and
 * a scheduled run's pages wait for the network without spending attempts.
 */
export async function watchHost(visit: Visit, read: () => Promise<Outcome>): Promise<Outcome> {
  const { engine, claim, signal } = visit;
  try {
    const outcome = await read();
    if ((outcome.kind !== 'again' || outcome.request) && !claim.context.route.found)
      await record(visit, { good: true });
    return outcome;
  } catch (error) {
    if (signal.aborted) throw error;
    if (isOffline(visit, error)) {
      if (claim.run.urgent) throw error;
      await holdGate(engine.store.db, claim.gate.key, Math.min(OFFLINE_RETRY_MS, engine.breakers.rules.pauseMs));
      return { kind: 'again' };
    }
    const sign = signOfError(visit, error);
    if (sign) await record(visit, sign);
    // Some systems call every name unknown when they are offline, which the next attempts have time to find out.
    const vanished = error instanceof FetchError && error.unreached && claim.source.lastCompleteAt;
    throw vanished ? new PageError('fetch_failed', error.message, true) : error;
  }
}
