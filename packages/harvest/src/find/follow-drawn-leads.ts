import type { PageResponse, Row } from '@jobfleet/core';
import { isHomePage } from '@jobfleet/extract/leads/index';
import type { Again } from '../page/outcome.ts';
import type { Visit } from '../page/visit.ts';
import { leadsOn } from './follow-leads.ts';
import { MAX_TEASERS } from './look-for-list.ts';
import { seekOf, settleAt } from './seek.ts';

const kindOf = (weight: number): number => Math.floor(weight / 10);

/**
 * Leaves a rendered page that has no list, or a home page that has only teasers, by a link that scripts drew. Each page
 * on this way may cost a browser, so only a stronger kind of lead is followed than the one that led here.
 */
export function followDrawnLeads({ claim }: Visit, snapshot: PageResponse, rows: Row[]): Again | undefined {
  if (rows.length > (isHomePage(snapshot.url) ? MAX_TEASERS : 0)) return undefined;
  const seek = seekOf(claim);
  const ownUrls = new Set(rows.map(({ url }) => url));
  const [best] = leadsOn(snapshot, seek)
    .filter(({ url, weight }) => !ownUrls.has(url) && kindOf(weight) > kindOf(seek.at.weight))
    .sort((a, b) => b.weight - a.weight);
  return best && settleAt(best, seek);
}
