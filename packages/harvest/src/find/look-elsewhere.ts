import type { Board } from '@jobfleet/ats';
import type { Stop, StopReason } from '@jobfleet/core';
import { isHomePage } from '@jobfleet/extract/leads/index';
import { FetchError } from '@jobfleet/net';
import { employerOfSite } from '@jobfleet/normalize/match/index';
import type { Claim } from '../page/claim-pages.ts';
import type { Outcome } from '../page/outcome.ts';
import { afterGuess, firstGuess, type Wanted } from './guess-board.ts';
import { goTo, goToFeed, isSignposted, lastResort, nextLead, type Seek } from './seek.ts';

/** Ways in which a site can be no help, though its employer may have a board. */
const NO_HELP: StopReason[] = ['no_listing', 'not_found', 'access_refused', 'robots_disallowed', 'fetch_failed'];

/** The page is the first of a site, where it is still open whether the list is there. */
export function isSeeking({ context: { route }, source, page }: Claim): boolean {
  const isOfJobs = source.type === 'job' && source.profile === null;
  return page.kind === 'list' && isOfJobs && !route.board && !route.site && !route.feedStop;
}

/** Most guesses lead nowhere, and a careers page that is down must not hold up the board behind it. */
export function isWorthRetrying({ context: { route }, source }: Claim, error: unknown): boolean {
  if (route.guess) return !(error instanceof FetchError);
  const { seek } = route;
  return !seek || seek.settled || (!source.board && (seek.tried.length === 1 || isSignposted(seek.at)));
}

function afterLead({ source }: Claim, seek: Seek, stop: Stop): Outcome | undefined {
  const isGone = stop.reason === 'not_found';
  // Trouble at the place where the list was last time does not show that it has moved.
  if (seek.tried.length === 1 && !isGone) return source.board ? goToFeed(source.board as Board) : undefined;
  const mayHoldList = !isGone && isSignposted(seek.at);
  if (mayHoldList && stop.reason === 'wall' && !source.board) return undefined;
  const onward = { ...seek, stop: seek.stop ?? (mayHoldList ? stop : undefined) };
  const next = nextLead(onward) ?? lastResort(source, onward);
  return next && 'reason' in next ? { kind: 'failed', stop: next } : next;
}

function wantedBy(target: string, company: string | null): Wanted | undefined {
  if (!URL.canParse(target)) return { name: target };
  const owner = isHomePage(target) ? employerOfSite(target) : null;
  return owner ? { name: company ?? owner, site: target } : undefined;
}

/** Guessing is for a domain that has never shown a list, and for a guessed board of an earlier run that is gone. */
function guessInstead({ source, context, run }: Claim, stop: Stop): Outcome | undefined {
  const { way } = source;
  const isLostGuess = context.route.feedStop && way && !way.shownAt && new Date(way.foundAt) < run.startedAt;
  const isBareSite = source.kind === 'site' && !way && source.reader === null;
  const wanted =
    (isLostGuess || isBareSite) && NO_HELP.includes(stop.reason) && wantedBy(way?.from ?? source.url, source.company);
  const first = wanted && firstGuess({ ...wanted, except: source.name, stop });
  return first ? goTo(first.request, first.route) : undefined;
}

/** Where a listing page goes when it has failed before any row was read. Nothing if the failure stands. */
export function lookElsewhere(claim: Claim, stop: Stop): Outcome | undefined {
  const { page, run, context } = claim;
  const { board, guess, seek } = context.route;
  if (page.kind !== 'list' || run.rows > 0 || context.search || stop.reason === 'internal_error') return undefined;
  if (board && guess) return afterGuess(board, guess, 'unanswered');
  // A page without a list has had its leads followed already, and a search that was given up has thrown its own stop.
  const isOver =
    !seek || seek.settled || !isSeeking(claim) || stop.reason === 'no_listing' || stop.message === seek.stop?.message;
  return (isOver ? undefined : afterLead(claim, seek, stop)) ?? guessInstead(claim, stop);
}
