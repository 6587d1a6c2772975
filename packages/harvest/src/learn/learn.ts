import { setTimeout as sleep } from 'node:timers/promises';
import type { PageResponse, Row } from '@jobfleet/core';
import { addVersion, findRejected } from '@jobfleet/store/extractors/add-version';
import { type ExtractorKey, endLearning, takeLearning } from '@jobfleet/store/extractors/find-extractor';
import type { Visit } from '../page/visit.ts';
import { currentExtractor, type StoredExtractor } from './current-extractor.ts';
import { type NoProposal, type Proposal, propose } from './propose.ts';

const LEARNING_MS = 15_000;
/** How long a worker keeps its page in hand while another learns, before it lets the page wait in the store. */
const POLLS = 20;
const POLL_MS = 100;

/**
 * Runs `study` while no other worker may learn this extractor. If another has learned it since `seenVersion`, returns
 * theirs; if another is still at it, nothing.
 */
export async function alone<T>(
  visit: Visit,
  key: ExtractorKey,
  seenVersion: number | null,
  study: (extractorId: number) => Promise<T>,
): Promise<T | StoredExtractor | undefined> {
  const { db } = visit.engine.store;
  for (let poll = 0; poll < POLLS; poll++) {
    const id = await takeLearning(db, key, seenVersion, LEARNING_MS);
    if (id !== undefined) return study(id).finally(() => endLearning(db, id));
    const theirs = await currentExtractor(visit, key, { fresh: true });
    if ((theirs?.version ?? null) !== seenVersion) return theirs;
    await sleep(POLL_MS, undefined, { signal: visit.signal });
  }
}

/** Proposes an extractor for the page, unless it is one that a person has rolled back. */
export async function proposeUnrejected(
  { engine, claim }: Visit,
  id: number,
  response: PageResponse,
  known?: Row[],
): Promise<Proposal | NoProposal> {
  const proposal = await propose(response, claim.run.options, known);
  const version = proposal.kind === 'listing' && (await findRejected(engine.store.db, id, proposal.extractor));
  return version
    ? { kind: 'none', reason: `All that can be learned is version ${version}, which was rolled back.` }
    : proposal;
}

/** Stores a proposal as the current version. */
export async function adopt(
  visit: Visit,
  key: ExtractorKey,
  id: number,
  { extractor, origin, replayed }: Proposal,
  reason: string,
): Promise<StoredExtractor | undefined> {
  const { store, events } = visit.engine;
  const version = await addVersion(store.db, id, { document: extractor, shape: replayed.shape, origin, reason });
  events.emit('learned', { runId: visit.claim.run.id, site: key.site, version, origin, repair: version > 1 });
  return currentExtractor(visit, key, { fresh: true });
}

/** Learns a site that has no extractor, once however many workers meet it. */
export function learn(
  visit: Visit,
  key: ExtractorKey,
  response: PageResponse,
): Promise<StoredExtractor | NoProposal | undefined> {
  return alone(visit, key, null, async (id) => {
    const proposal = await proposeUnrejected(visit, id, response);
    return proposal.kind === 'listing' ? adopt(visit, key, id, proposal, `Learned from ${response.url}`) : proposal;
  });
}
