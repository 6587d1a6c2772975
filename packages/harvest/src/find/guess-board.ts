import { type Board, guessBoards, type Identity, providerOf } from '@jobfleet/ats';
import { counted, type PageRequest, type Stop } from '@jobfleet/core';
import { readEmployer } from '@jobfleet/normalize/match/index';
import { getDomain, getDomainWithoutSuffix } from 'tldts';
import type { Route } from '../page/context.ts';
import type { Outcome } from '../page/outcome.ts';
import { sourceOfBoard } from '../targets/read-target.ts';
import { goTo } from './seek.ts';

/** Whose board is wanted. */
export interface Wanted {
  name: string;
  /** The employer's site, if that is known. */
  site?: string;
  /** A board that is known to be gone. */
  except?: string;
  /** What sent us guessing, and stands if no board is found. */
  stop?: Stop;
}

/** A search for a company's board. It is one page of the run, which asks each possible board in turn whose it is. */
export interface Guess extends Wanted {
  asked: number;
  unanswered: number;
  boards: { board: Board; company?: string; agrees: boolean }[];
}

/** A board's site outweighs its name. The name must be the whole name: "Acme" may not be "Acme Robotics". */
export function agrees({ name, site }: Wanted, identity: Identity): boolean {
  if (site && identity.site && getDomain(identity.site) === getDomain(site)) return true;
  const label = getDomainWithoutSuffix(identity.site ?? '');
  if (site && label === getDomainWithoutSuffix(site)) return false;
  return [identity.company, label].some((own) => own && readEmployer(own)?.key === readEmployer(name)?.key);
}

function ask(guess: Guess): { request: PageRequest; route: Route } | undefined {
  const board = guessBoards(guess.name).filter(({ name }) => name !== guess.except)[guess.asked];
  const request = board && providerOf(board).identify?.request(board);
  return request && { request, route: { board, guess } };
}

/** Nothing if no board could have such a name. */
export function firstGuess(wanted: Wanted): { request: PageRequest; route: Route } | undefined {
  return ask({ ...wanted, asked: 0, unanswered: 0, boards: [] });
}

function stopOf({ name, boards, unanswered, stop }: Guess): Stop {
  const listed = (some: Guess['boards']) =>
    some.map(({ board, company }) => (company ? `${board.url} (${company.slice(0, 80)})` : board.url)).join(', ');
  const agreeing = boards.filter((one) => one.agrees);
  if (agreeing.length > 1)
    return {
      reason: 'ambiguous',
      message: `Several boards go by "${name}": ${listed(agreeing)}. Give the URL of the right one.`,
    };
  const others = boards.length > 0 ? ` These go by another name: ${listed(boards)}.` : '';
  const silent = unanswered > 0 ? ` ${counted(unanswered, 'possible board')} could not be asked.` : '';
  const message = `No board was found for "${name}".${others}${silent} Give the URL of its careers page.`;
  return stop ? { ...stop, message: `${stop.message} ${message}` } : { reason: 'not_found', message };
}

/** Takes in one board's answer, and asks the next. After the last, only a single agreeing board is trusted. */
export function afterGuess(board: Board, before: Guess, identity: Identity | null | 'unanswered'): Outcome {
  const guess = { ...before, asked: before.asked + 1 };
  if (identity === 'unanswered') guess.unanswered++;
  else if (identity)
    guess.boards = [...guess.boards, { board, company: identity.company, agrees: agrees(guess, identity) }];
  const next = ask(guess);
  if (next) return goTo(next.request, next.route);
  const [one, another] = guess.boards.filter((candidate) => candidate.agrees);
  if (!one || another) return { kind: 'failed', stop: stopOf(guess) };
  return goTo(undefined, { found: { ...sourceOfBoard(one.board), statedCompany: one.company } });
}
