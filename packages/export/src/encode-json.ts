import type { Listing } from './encoder.ts';
import { terminalJson } from './terminal-text.ts';

export async function* encodeJsonLines<T>({ batches }: Listing<T>): AsyncIterable<string> {
  for await (const batch of batches) yield batch.map((record) => `${terminalJson(record)}\n`).join('');
}

/** One array: indented on a terminal, and a record a line elsewhere. */
export async function* encodeJson<T>({ batches, width }: Listing<T>): AsyncIterable<string> {
  const indent = width ? 2 : undefined;
  let started = false;
  for await (const batch of batches) {
    yield (started ? ',\n' : '[\n') + batch.map((record) => terminalJson(record, indent)).join(',\n');
    started = true;
  }
  yield started ? '\n]\n' : '[]\n';
}
