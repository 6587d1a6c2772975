import { providerOf } from '@jobfleet/ats';
import type { RunOptions } from '@jobfleet/core';
import type { Route } from './context.ts';

const SITE_PACE = { rate: 2, concurrency: 4 };
/** Pages out at once at one gate, when the rate is lifted. */
const UNPACED_WIDTH = 16;

/** Tenants of one provider often share its servers, and so its gate. */
export function gateOf(url: string, { board }: Route): string {
  return board && providerOf(board).pace.shared ? `ats:${board.provider}` : new URL(url).host;
}

export function paceOf({ board }: Route, { rate }: Pick<RunOptions, 'rate'>): { spacingMs: number; width: number } {
  if (rate === 0) return { spacingMs: 0, width: UNPACED_WIDTH };
  const usual = board ? providerOf(board).pace : SITE_PACE;
  // A rate above the usual one can only be reached with more requests under way.
  const width = Math.min(UNPACED_WIDTH, Math.ceil(usual.concurrency * Math.max(1, (rate ?? 0) / usual.rate)));
  return { spacingMs: 1000 / (rate ?? usual.rate), width };
}
