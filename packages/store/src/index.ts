export type { Db } from './db.ts';
export { openStore, type Store } from './open-store.ts';
export { transaction } from './transaction.ts';
