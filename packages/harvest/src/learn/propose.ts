import type { PageResponse, Row, RunOptions } from '@jobfleet/core';
import { agreement, type Extractor, parsePage, type Replay, synthesise } from '@jobfleet/extract';
import { tryExtractor } from './try-extractor.ts';

export interface Proposal {
  kind: 'listing';
  extractor: Extractor;
  origin: 'structure' | 'model';
  replayed: Replay;
}

/** What a page is, when it gave no extractor. */
export type NoProposal = { reason: string } & ({ kind: 'empty' | 'challenge' | 'none' } | { kind: 'detail'; row: Row });

/** Synthesises an extractor that passes validation on this page, and agrees with the `known` rows if there are any. */
export async function propose(
  response: PageResponse,
  options: Pick<RunOptions, 'maxRows'>,
  known: Row[] = [],
): Promise<Proposal | NoProposal> {
  const synthesis = synthesise(parsePage(response), { known });
  if (synthesis.kind === 'detail') return { ...synthesis, reason: 'It describes a single job.' };
  if (synthesis.kind !== 'listing') return synthesis;
  const { extractor } = synthesis;
  const { replayed, fault } = tryExtractor(extractor, response, options);
  if (fault) return { kind: 'none', reason: fault.message };
  const verdict = known.length > 0 ? agreement(replayed.rows, known) : undefined;
  if (verdict && !verdict.agrees) return { kind: 'none', reason: verdict.reason };
  return { kind: 'listing', extractor, origin: 'structure', replayed };
}
