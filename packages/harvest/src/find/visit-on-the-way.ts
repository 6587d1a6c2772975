import { type Board, boardFromUrl, providerOf } from '@jobfleet/ats';
import { decode } from '@jobfleet/net';
import { fetchClaimed } from '../page/fetch-claimed.ts';
import type { Outcome } from '../page/outcome.ts';
import type { Visit } from '../page/visit.ts';
import { arrive, arriveAtBoard } from './arrive.ts';
import { afterGuess, type Guess } from './guess-board.ts';
import { isSeeking } from './look-elsewhere.ts';

async function askBoard(visit: Visit, board: Board, guess: Guess): Promise<Outcome> {
  const raw = await fetchClaimed(visit);
  return 'kind' in raw ? raw : afterGuess(board, guess, providerOf(board).identify?.read(decode(raw), board) ?? null);
}

/** Visits a page that is a step on the way to a list, and is not to be read as one. Gives nothing for any other. */
export function visitOnTheWay(visit: Visit): Promise<Outcome> | undefined {
  const { context, page, source } = visit.claim;
  const { found, guess, board, seek } = context.route;
  if (found) return arrive(visit, found);
  if (guess && board) return askBoard(visit, board, guess);
  const redirectedTo =
    (context.redirects || seek?.settled) && isSeeking(visit.claim) ? boardFromUrl(page.request.url) : null;
  return redirectedTo ? arriveAtBoard(visit, redirectedTo, seek?.at.url ?? source.url) : undefined;
}
