import { type Board, providerOf } from '@jobfleet/ats';
import { type PageResponse, ReadError, VERSION } from '@jobfleet/core';
import type { Claim } from '../page/claim-pages.ts';
import type { Read } from '../page/listing.ts';
import type { Again } from '../page/outcome.ts';

/** An adapter may read differently in each release. */
export function boardReader(board: Board): string {
  return `${board.name}@${VERSION}`;
}

/** Reads a page of an ATS feed. A feed that is gone or wants a key gives way to the board's public page. */
export function readBoard({ run, context }: Claim, board: Board, response: PageResponse): Read | Again {
  try {
    return { ...providerOf(board).read(response, board), via: 'ats', reader: boardReader(board), route: { board } };
  } catch (error) {
    const shut = error instanceof ReadError && (error.fault === 'gone' || error.fault === 'refused');
    if (!shut || context.trail || run.rows > 0) throw error;
    const feedStop = {
      reason: error.fault === 'gone' ? 'not_found' : 'access_refused',
      message: error.message,
    } as const;
    return { kind: 'again', request: { url: board.url }, context: { route: { feedStop } } };
  }
}
