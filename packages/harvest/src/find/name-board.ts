import { type Board, providerOf } from '@jobfleet/ats';
import { decode } from '@jobfleet/net';
import { employerOfBoard } from '@jobfleet/normalize/match/index';
import { fetchClaimed } from '../page/fetch-claimed.ts';
import type { Again } from '../page/outcome.ts';
import type { Visit } from '../page/visit.ts';
import { stateEmployer } from './note-employer.ts';

/** Spends the page's turn at its gate on the board's own word. */
async function askName(visit: Visit, board: Board): Promise<string | Again | undefined> {
  const { identify } = providerOf(board);
  if (!identify) return undefined;
  const page = { ...visit.claim.page, request: identify.request(board) };
  const raw = await fetchClaimed({ ...visit, claim: { ...visit.claim, page } });
  if (!('kind' in raw)) return identify.read(decode(raw), board)?.company;
  return raw.request ? undefined : raw;
}

/** "Acme Robotics" for `workday:acme-robotics/external`. */
function nameFromSlug({ name }: Board): string | undefined {
  const words = employerOfBoard(name)?.split(/[-_ ]+/);
  return words?.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

/**
 * Names the employer of a board whose list does not, once, before its first rows are stored. Sends the page back to
 * its gate if that took a request.
 */
export async function nameBoard(visit: Visit, board: Board): Promise<Again | undefined> {
  const { company, statedCompany } = visit.claim.source;
  const provider = providerOf(board);
  if (!provider.anonymous || (company ?? statedCompany) !== null) return undefined;
  // The list matters more than the name, and its own request will tell of any trouble.
  const name = (await askName(visit, board).catch(() => visit.signal.throwIfAborted())) || nameFromSlug(board);
  if (typeof name !== 'string') return name;
  await stateEmployer(visit, name);
  return provider.identify && { kind: 'again' };
}
