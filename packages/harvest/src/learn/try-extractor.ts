import type { PageResponse, RunOptions } from '@jobfleet/core';
import { checkPage, type Extractor, type Fault, type Replay, replay } from '@jobfleet/extract';

/** Replays an extractor on a page and validates the result. */
export function tryExtractor(
  extractor: Extractor,
  response: PageResponse,
  { maxRows }: Pick<RunOptions, 'maxRows'>,
  history: Parameters<typeof checkPage>[2] = {},
): { replayed: Replay; fault: Fault | null } {
  const replayed = replay(extractor, response, { maxRows });
  return { replayed, fault: checkPage(extractor, replayed, history) };
}
