import type { Board } from '@jobfleet/ats';
import type { Stop } from '@jobfleet/core';
import { LEAD_WEIGHTS, type Lead } from '@jobfleet/extract/leads/index';
import { canonicalSourceUrl } from '@jobfleet/normalize';
import type { Source } from '@jobfleet/store/sources/ensure-sources';
import type { Claim } from '../page/claim-pages.ts';
import type { Route } from '../page/context.ts';
import type { Again } from '../page/outcome.ts';
import { startOf } from '../page/plan-page.ts';

/** A search for a site's list. It is one page of the run, which goes back to wait at each address in turn. */
export interface Seek {
  /** The address in hand, as it was before any redirect. */
  at: Lead;
  /** Those still to try, the best first. */
  leads: Lead[];
  tried: string[];
  /** The likeliest page that has loaded. If no page shows a list, that is the one for a browser. */
  best?: Lead;
  /** A home page with a few jobs and no link to all of them. If no other page has a list, they are all there is. */
  fewJobs?: Lead;
  /** Why a page that the site links to could not be read. The list may be there. */
  stop?: Stop;
  /** The source's board is gone, and so is nothing to fall back on. */
  boardGone?: boolean;
  /** The search is over, and this page is to be read for what it is. */
  settled?: boolean;
}

/** Pages in one search, the first included. */
const MAX_PAGES = 8;

export function seekOf({ context, source }: Claim): Seek {
  return context.route.seek ?? seekFrom(source.url);
}

/** Begins at `url`, with the user's own address to fall back on. */
export function seekFrom(url: string, fallback?: string): Seek {
  const leads = fallback && URL.canParse(fallback) ? [{ url: fallback, weight: 1 }] : [];
  return { at: { url, weight: 0 }, leads, tried: [canonicalSourceUrl(url)] };
}

/** Sends the page to another address, with all its attempts. */
export function goTo(request: Again['request'], route: Route): Again {
  return { kind: 'again', request, context: { route }, afresh: true };
}

export function goToFeed(board: Board): Again {
  const { request, context } = startOf({ url: board.url, board });
  return goTo(request, context.route);
}

export function settleAt(at: Lead, { boardGone, fewJobs }: Partial<Seek> = {}): Again {
  return goTo(
    { url: at.url },
    {
      seek: {
        at,
        leads: [],
        tried: [],
        boardGone,
        fewJobs: fewJobs?.url === at.url ? undefined : fewJobs,
        settled: true,
      },
    },
  );
}

/** Goes on to the best lead that has not been tried, if the search may still afford one. */
export function nextLead(seek: Seek, found: Lead[] = []): Again | undefined {
  const untried = new Map<string, Lead>();
  for (const lead of [...found, ...seek.leads].sort((a, b) => b.weight - a.weight)) {
    const key = canonicalSourceUrl(lead.url);
    if (untried.size === MAX_PAGES - seek.tried.length) break;
    if (!seek.tried.includes(key) && !untried.has(key)) untried.set(key, lead);
  }
  const [at, ...leads] = untried.values();
  if (!at) return undefined;
  return goTo({ url: at.url }, { seek: { ...seek, at, leads, tried: [...seek.tried, canonicalSourceUrl(at.url)] } });
}

/** A board that its careers page no longer shows is still read, if nothing else is found. */
export function knownBoard({ board }: Source, { boardGone }: Seek): Board | undefined {
  return board && !boardGone ? (board as Board) : undefined;
}

/** What is left when the leads run out. */
export function lastResort(source: Source, seek: Seek): Again | Stop | undefined {
  const board = knownBoard(source, seek);
  return board ? goToFeed(board) : (seek.stop ?? (seek.best && settleAt(seek.best, seek)));
}

/** The site itself points to it as the way to its jobs. */
export function isSignposted({ weight }: Lead): boolean {
  return weight >= LEAD_WEIGHTS.careers;
}
