import type { Writable } from 'node:stream';
import { inBatches } from '@jobfleet/export/encoder';
import type { Records, View } from '@jobfleet/export/view';
import { FORMATS, type Format, type LoadEncoder } from './formats.ts';
import { type Chunks, writeChunks } from './write-chunks.ts';

/** Encodes records into `write`, and counts those that it asked for. */
export async function encodeInto<T>(
  write: (chunks: Chunks) => Promise<void>,
  loadEncoder: LoadEncoder,
  { records, view, width }: { records: Records<T>; view: View<T>; width?: number },
): Promise<number> {
  let count = 0;
  async function* batches(): AsyncIterable<T[]> {
    for await (const batch of inBatches(records)) {
      count += batch.length;
      yield batch;
    }
  }
  const encode = await loadEncoder();
  await write(encode({ batches: batches(), view, width }));
  return count;
}

/** Prints records in constant memory and returns their number. A closed pipe ends it quietly. */
export async function writeListing<T>(
  records: Records<T>,
  view: View<T>,
  format: Format,
  stream: Writable & { columns?: number } = process.stdout,
): Promise<number> {
  const listing = { records, view, width: stream.columns };
  const count = await encodeInto((chunks) => writeChunks(chunks, stream), FORMATS[format], listing);
  if (count === 0 && format === 'table' && view.empty) process.stderr.write(`${view.empty}\n`);
  return count;
}
