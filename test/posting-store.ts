import { readSettings } from '@jobfleet/core';
import { openStore, type Store } from '@jobfleet/store';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { PostingWriter } from './posting-writer.ts';
import { freshFleet } from './services/index.ts';

/** Gives the calling test file a store on real Postgres that is emptied before each test. */
export function eachTestHasAStore(): PostingWriter {
  const writer = new PostingWriter();
  let store: Store;
  beforeAll(async () => {
    store = await openStore({ ...readSettings({}), fleet: await freshFleet() });
    writer.db = store.db;
  });
  beforeEach(() => writer.clear());
  afterAll(() => store.close());
  return writer;
}
