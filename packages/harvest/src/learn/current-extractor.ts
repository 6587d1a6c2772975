import { type Extractor, extractorSchema, type Replay } from '@jobfleet/extract';
import { type ExtractorKey, findCurrentExtractor } from '@jobfleet/store/extractors/find-extractor';
import { LRUCache } from 'lru-cache';
import type { Visit } from '../page/visit.ts';

export interface StoredExtractor {
  id: number;
  version: number;
  pinned: boolean;
  extractor: Extractor;
  shape?: Replay['shape'];
}

/** By run, so that a rollback or an import takes effect with the next run, in every worker. */
const loaded = new LRUCache<string, StoredExtractor>({ max: 1000 });

/** The current version for a site. With `fresh`, it also finds one that another worker made during this run. */
export async function currentExtractor(
  { engine, claim }: Visit,
  key: ExtractorKey,
  { fresh = false }: { fresh?: boolean } = {},
): Promise<StoredExtractor | undefined> {
  const name = `${claim.run.id} ${key.site} ${key.pattern}`;
  if (!fresh && loaded.has(name)) return loaded.get(name);
  const found = await findCurrentExtractor(engine.store.db, key);
  const stored = found && {
    id: found.id,
    version: found.version,
    pinned: found.pinned,
    extractor: extractorSchema.parse(found.document),
    shape: (found.shape ?? undefined) as StoredExtractor['shape'],
  };
  loaded.set(name, stored);
  return stored;
}
