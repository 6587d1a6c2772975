import { terminalJson, writeChunks } from './output/index.ts';

/** Prints one value; on one line for `jsonl`. */
export function printJson(value: unknown, format: 'json' | 'jsonl' = 'json'): Promise<void> {
  return writeChunks([`${terminalJson(value, format === 'json' ? 2 : undefined)}\n`], process.stdout);
}
