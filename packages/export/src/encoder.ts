import type { Records, View } from './view.ts';

/** Large enough to spare writes and to size a table's columns, small enough to hold whole descriptions. */
const BATCH_SIZE = 200;

export interface Listing<T> {
  /** None is empty. */
  batches: AsyncIterable<T[]>;
  view: View<T>;
  /** The width of the terminal, when the output is one. */
  width?: number;
}

/** One format: turns records into the bytes of the output, a batch at a time. */
export type Encoder = <T>(listing: Listing<T>) => AsyncIterable<string | Uint8Array>;

export async function* inBatches<T>(records: Records<T>): AsyncIterable<T[]> {
  let batch: T[] = [];
  for await (const record of records) {
    if (batch.push(record) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
