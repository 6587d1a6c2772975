import { setTimeout as sleep } from 'node:timers/promises';
import type { PageResponse } from '@jobfleet/core';
import type { Tab } from './tab.ts';

/** What the caller makes of one snapshot. */
export interface Glance {
  /** Stands for the awaited content, such as the rows' keys; absent while there is none. */
  print?: string;
  /** All that was expected is there, so there is no need to see whether more comes. */
  whole?: boolean;
}

/** How long content must stay the same, with no request under way, to count as drawn. */
const QUIET_MS = 400;
/** The same where requests never stop, as with a chat widget that polls. */
const NOISY_MS = 4000;
/** How long a page that shows nothing, and asks for nothing, may yet be waiting on a timer of its own. */
const PATIENCE_MS = 2500;
const POLL_MS = { first: 8, last: 120, busy: 500 };
/** Waiting for a turn at a gate spends the deadline this many times more slowly. */
const HELD_DISCOUNT = 10;

function isSettled({ traffic }: Tab, { print, whole }: Glance, changedAt: number, patienceMs: number): boolean {
  const now = performance.now();
  if (print !== undefined && traffic.held === 0 && now - changedAt >= NOISY_MS) return true;
  if (traffic.busy) return false;
  return Boolean(whole) || now - Math.max(changedAt, traffic.activeAt) >= (print === undefined ? patienceMs : QUIET_MS);
}

/**
 * Watches a tab until what the caller waits for has stopped changing, or is plainly not coming. It goes by that
 * content and not by the whole page, so a clock or a carousel delays nothing. Returns the last look.
 */
export async function settle<G extends Glance>(
  tab: Tab,
  look: (snapshot: PageResponse) => G,
  patienceMs = PATIENCE_MS,
): Promise<G & { snapshot: PageResponse; timedOut: boolean }> {
  let seen: (G & { snapshot: PageResponse }) | undefined;
  let lookedAt = performance.now();
  let changedAt = lookedAt;
  let spentMs = 0;
  for (let pause = POLL_MS.first; ; pause = Math.min(POLL_MS.last, pause * 1.5)) {
    await tab.traffic.lull(POLL_MS.busy);
    const { activeAt } = tab.traffic;
    const snapshot = await tab.snapshot();
    const glance = seen?.snapshot.text === snapshot.text ? seen : look(snapshot);
    const now = performance.now();
    if (glance.print !== seen?.print) changedAt = now;
    seen = { ...glance, snapshot };
    spentMs += (now - lookedAt) / (tab.traffic.held > 0 ? HELD_DISCOUNT : 1);
    // On a busy machine one look can take longer than the quiet that it is to prove.
    const isCurrent = activeAt === tab.traffic.activeAt;
    lookedAt = now;
    if (isCurrent && isSettled(tab, seen, changedAt, patienceMs)) return { ...seen, timedOut: false };
    if (spentMs >= tab.timeoutMs) return { ...seen, timedOut: tab.traffic.busy };
    await sleep(pause);
  }
}
