import type { Board } from '@jobfleet/ats';
import type { PageResponse } from '@jobfleet/core';
import { parsePage } from '@jobfleet/extract';
import { siteEmployer } from '@jobfleet/extract/leads/index';
import { transaction } from '@jobfleet/store';
import { type Destination, handOverRun } from '@jobfleet/store/sources/hand-over-run';
import type { Again } from '../page/outcome.ts';
import type { Visit } from '../page/visit.ts';
import { finishRun } from '../runs/finish-run.ts';
import { sourceAt, sourceOfBoard } from '../targets/read-target.ts';
import { goToFeed, settleAt } from './seek.ts';

const BUSY_MS = 1000;

/** Makes the run one of the source that it has found. If that has a run under way, this one waits for it to end. */
export async function arrive({ engine, claim }: Visit, found: Destination): Promise<Again> {
  const { db } = engine.store;
  const rival = await transaction(db, (tx) => handOverRun(tx, claim.run, found));
  if (!rival) return found.board ? goToFeed(found.board as Board) : settleAt({ url: found.url, weight: 0 });
  if (!rival.workable)
    await finishRun(db, rival.id, { reason: 'cancelled', message: `Run ${claim.run.id} took its place.` });
  return { kind: 'again', delayMs: BUSY_MS, context: { route: { found } } };
}

/** `url` is the page that leads to the board, where each later run looks first. */
export async function arriveAtBoard(visit: Visit, board: Board, url: string, response?: PageResponse): Promise<Again> {
  const { source, page, context } = visit.claim;
  // A page that only a browser can read is too dear to look at in each run.
  const shownAt = page.lane === 'http' ? url : undefined;
  const isAsBefore = board.name === source.name && shownAt === source.way?.shownAt && !context.route.seek?.boardGone;
  if (isAsBefore) return goToFeed(board);
  const statedCompany = response && siteEmployer(parsePage(response));
  return arrive(visit, { ...sourceOfBoard(board), shownAt, statedCompany });
}

export function arriveAtSite(visit: Visit, url: string): Promise<Again> {
  return arrive(visit, sourceAt(url));
}
