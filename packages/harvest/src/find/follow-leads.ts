import { type Board, boardFromUrl, boardsInPage, type Sighting } from '@jobfleet/ats';
import type { PageResponse } from '@jobfleet/core';
import { parsePage } from '@jobfleet/extract';
import { findLeads, isHomePage, LEAD_WEIGHTS, type Lead, sitemapLeads } from '@jobfleet/extract/leads/index';
import { canonicalSourceUrl } from '@jobfleet/normalize';
import type { Again } from '../page/outcome.ts';
import { PageError } from '../page/page-error.ts';
import type { Visit } from '../page/visit.ts';
import { arriveAtBoard } from './arrive.ts';
import { isSignposted, knownBoard, lastResort, nextLead, type Seek, seekOf } from './seek.ts';
import { soleBoard } from './sole-board.ts';
import { usualPlaces } from './usual-places.ts';

/** On the way from a home page any careers link is a lead. A page that the user chose must point to a list. */
export function leadsOn(response: PageResponse, { at, tried }: Seek): Lead[] {
  const least = tried.length === 1 && !isHomePage(at.url) ? LEAD_WEIGHTS.list : 0;
  const here = canonicalSourceUrl(response.url);
  return findLeads(parsePage(response)).filter(
    ({ url, weight }) => weight >= least && canonicalSourceUrl(url) !== here,
  );
}

/** The only board that the page links to, or the only one that it links to as its careers page. */
function linkedBoard(response: PageResponse, leads: Lead[]): Board | undefined {
  const signposted = leads.flatMap(({ url }): Sighting[] => {
    const board = boardFromUrl(url);
    return board ? [{ board, evidence: 'link' }] : [];
  });
  return soleBoard(boardsInPage(response), 'link') ?? soleBoard(signposted, 'link');
}

/** An address that was only guessed is no candidate, since many sites answer any address with their home page. */
function isBest({ at, best }: Seek): boolean {
  return !best || (at.weight > best.weight && (at.weight < LEAD_WEIGHTS.guess || at.weight >= LEAD_WEIGHTS.address));
}

/** Whether `followLeads` would leave this page. Until it would not, nothing costly is spent on the page. */
export function hasLeads({ claim }: Visit, response: PageResponse): boolean {
  const seek = seekOf(claim);
  const leads = leadsOn(response, seek);
  if (linkedBoard(response, leads)) return true;
  const isOpen =
    !isBest(seek) || isHomePage(seek.at.url) || Boolean(knownBoard(claim.source, seek) ?? nextLead(seek, leads));
  return !seek.settled && isOpen;
}

/**
 * Leaves a page that does not hold the list: for the board that it links to, else for its best
 * lead, or the best of `only`. Gives nothing when no page is likelier than this one.
 */
export async function followLeads(visit: Visit, response: PageResponse, only?: Lead[]): Promise<Again | undefined> {
  const { source } = visit.claim;
  const seek = seekOf(visit.claim);
  const inSitemap = sitemapLeads(response);
  const leads = inSitemap ?? only ?? leadsOn(response, seek);
  const linked = linkedBoard(response, leads);
  if (linked) return arriveAtBoard(visit, linked, seek.at.url, response);
  if (seek.settled) return undefined;

  const isLikeliest = !inSitemap && isBest(seek);
  const onward = {
    ...seek,
    fewJobs: only?.every(({ weight }) => weight < LEAD_WEIGHTS.wholeList) ? seek.at : seek.fewJobs,
    best: isLikeliest ? seek.at : seek.best,
    // Once the site's own careers page has loaded, guesses would only find it again.
    leads: isSignposted(seek.at) ? seek.leads.filter(isSignposted) : seek.leads,
  };
  const unlinked = !only && isHomePage(seek.at.url) ? await usualPlaces(visit, response.url) : [];
  const next = nextLead(onward, [...leads.filter(({ url }) => !boardFromUrl(url)), ...unlinked]);
  if (next || (isLikeliest && !knownBoard(source, seek) && !seek.stop)) return next;
  const last = lastResort(source, onward);
  if (last && 'reason' in last) throw new PageError(last.reason, last.message);
  return last;
}
