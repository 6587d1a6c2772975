import { boardsInPage } from '@jobfleet/ats';
import type { PageResponse } from '@jobfleet/core';
import { parsePage, readDetail } from '@jobfleet/extract';
import { isHomePage, LEAD_WEIGHTS, type Lead, sitemapLeads } from '@jobfleet/extract/leads/index';
import { someCompanies } from '@jobfleet/store/sources/some-companies';
import type { Read } from '../page/listing.ts';
import type { Again } from '../page/outcome.ts';
import { PageError } from '../page/page-error.ts';
import type { Visit } from '../page/visit.ts';
import { sourceAt } from '../targets/read-target.ts';
import { arriveAtBoard, arriveAtSite } from './arrive.ts';
import { followLeads, leadsOn } from './follow-leads.ts';
import { noteEmployer } from './note-employer.ts';
import { type Seek, seekOf } from './seek.ts';
import { soleBoard } from './sole-board.ts';

/** A page that shows this few jobs, and points to more, is only showing a taste of them. */
export const MAX_TEASERS = 12;

function isUnder(page: string, lead: string): boolean {
  return page.startsWith(`${lead.replace(/\/$/, '')}/`) || page.startsWith(`${lead}?`);
}

/** The ways from a page with few jobs to all of them. A search or a section that the user chose is left as it is. */
function leadsPastTeasers(response: PageResponse, seek: Seek, { rows, next }: Read): Lead[] | undefined {
  if (seek.settled || rows.length > MAX_TEASERS || next.length > 0) return undefined;
  const ownUrls = new Set(rows.map(({ url }) => url));
  const leads = leadsOn(response, seek).filter(({ url }) => !ownUrls.has(url));
  if (isHomePage(response.url)) return leads;
  const isChosen = (url: string) => seek.tried.length === 1 && (seek.at.url.includes('?') || isUnder(seek.at.url, url));
  const toAll = leads.filter(({ url, weight }) => weight >= LEAD_WEIGHTS.wholeList && !isChosen(url));
  return toAll.length > 0 || rows.length === 0 ? toAll : undefined;
}

/** A site that lists many employers has not moved to the board of one that it happens to show or link to. */
async function mayMoveToBoard({ engine, claim: { source } }: Visit): Promise<boolean> {
  return source.kind !== 'site' || (await someCompanies(engine.store.db, source.id)).length < 2;
}

async function readOrLeave(
  visit: Visit,
  response: PageResponse,
  read: () => Promise<Read | Again>,
): Promise<Read | Again> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    const seek = seekOf(visit.claim);
    // One job's page on a large board is no request for that whole board, and a redesign is for a person to see.
    const isLost = error.reason === 'no_listing' && (seek.tried.length > 1 || !readDetail(parsePage(response)));
    const linked = soleBoard(boardsInPage(response), 'link');
    if (linked && ['no_listing', 'validation_failed'].includes(error.reason) && (await mayMoveToBoard(visit)))
      return arriveAtBoard(visit, linked, seek.at.url, response);
    const onward = isLost && (await followLeads(visit, response));
    if (onward) return onward;
    throw error;
  }
}

/** Reads the first page of a site if the list is there, and otherwise says where to look next. */
export async function lookForList(
  visit: Visit,
  response: PageResponse,
  read: () => Promise<Read | Again>,
): Promise<Read | Again> {
  const { source } = visit.claim;
  const seek = seekOf(visit.claim);
  const sightings = boardsInPage(response);
  const known = sightings.find(({ board }) => board.name === source.name)?.board;
  const shown = soleBoard(sightings, 'self') ?? soleBoard(sightings, 'embed') ?? known;
  if (shown && (await mayMoveToBoard(visit))) return arriveAtBoard(visit, shown, seek.at.url, response);

  const pastSitemap = seek.tried.length > 1 && sitemapLeads(response) && (await followLeads(visit, response));
  const result = pastSitemap || (await readOrLeave(visit, response, read));
  if ('kind' in result) return result;

  const isProved = source.reader !== null && source.reader === result.reader && seek.at.url === source.url;
  const leads = isProved && result.rows.length > 0 ? undefined : leadsPastTeasers(response, seek, result);
  // A page that says "no openings" may link to the board that has them, but is believed before any lesser page.
  const isEnd = leads?.length === 0 && !isHomePage(response.url) && !soleBoard(sightings, 'link');
  const onward = leads && !isEnd && (await followLeads(visit, response, leads));
  if (onward) return onward;
  if (sourceAt(seek.at.url).name !== source.name) return arriveAtSite(visit, seek.at.url);
  if (!result.rows.some(({ company }) => company)) await noteEmployer(visit, response);
  return result;
}
