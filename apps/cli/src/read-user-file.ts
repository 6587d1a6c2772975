import { readFile, stat } from 'node:fs/promises';
import { cannotRead } from '@jobfleet/core';
import { decodeBytes } from '@jobfleet/net/decode';
import { MAX_BODY_BYTES } from '@jobfleet/net/exchange';

/** Reads a whole file as text, in the encoding that it declares, and hands it to `parse`. */
export async function readUserFile<T>(path: string, parse: (text: string) => T | Promise<T>): Promise<T> {
  try {
    if ((await stat(path)).size > MAX_BODY_BYTES) throw new Error(`it is over ${MAX_BODY_BYTES / 2 ** 20} MB`);
    return await parse(decodeBytes(await readFile(path)));
  } catch (error) {
    throw cannotRead(path, error);
  }
}
