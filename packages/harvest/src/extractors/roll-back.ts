import { ConflictError } from '@jobfleet/core';
import { type Db, transaction } from '@jobfleet/store';
import { changeExtractor, findRunUsing, setRejected } from '@jobfleet/store/extractors/change-extractor';
import { readerName } from '@jobfleet/store/extractors/find-extractor';
import { withdrawPostings } from '@jobfleet/store/postings/close-postings';
import { requireExtractor, requireVersion } from './find-extractor.ts';

export interface RolledBack {
  /** Null when no version is left. */
  version: number | null;
  rejected: number[];
  withdrawn: number;
}

/**
 * Goes back to version `to`, or to the last one before the current that was not rejected. The versions in between
 * are rejected, so they are not learned again, and the postings that they wrote are withdrawn.
 */
export function rollBack(db: Db, name: string, to?: number): Promise<RolledBack> {
  return transaction(db, async (tx) => {
    const record = await requireExtractor(tx, name);
    const id = Number(record.id);
    const runId = await findRunUsing(tx, id);
    if (runId)
      throw new ConflictError(`Run ${runId} is using extractor ${id}. Wait for it, or: jobfleet runs cancel ${runId}`);

    const current = requireVersion(record).version;
    const sound = record.versions.filter(({ version, rejected }) => !rejected && version <= current);
    const target = to === undefined ? sound.findLast(({ version }) => version < current) : requireVersion(record, to);
    const rejected = sound.map(({ version }) => version).filter((version) => version > (target?.version ?? 0));
    let withdrawn = 0;
    for (const version of rejected) {
      await setRejected(tx, id, version, true);
      withdrawn += await withdrawPostings(tx, readerName({ id, version }));
    }
    if (target) await setRejected(tx, id, target.version, false);
    await changeExtractor(tx, id, { currentVersion: target?.version ?? null });
    return { version: target?.version ?? null, rejected, withdrawn };
  });
}
