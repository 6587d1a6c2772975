import { readSettings } from '@jobfleet/core';
import { type Db, openStore } from '@jobfleet/store';

export async function withStore<T>(use: (db: Db) => Promise<T>): Promise<T> {
  const store = await openStore(readSettings());
  return use(store.db).finally(() => store.close());
}
