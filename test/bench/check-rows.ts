import { open } from 'node:fs/promises';

/** The fields that every contender must get right. Its output, and the truth, are JSON Lines of these. */
export interface CheckedRow {
  title: string;
  location: string;
  url: string;
}

async function* rowsIn(path: string): AsyncIterable<string> {
  for await (const line of (await open(path)).readLines()) {
    const { title, location, url } = JSON.parse(line) as CheckedRow;
    yield `${title} | ${location} | ${url}`;
  }
}

/** Throws unless the file holds exactly the true rows, each once. A figure for the wrong rows is worth nothing. */
export async function checkRows(name: string, path: string, truthPath: string): Promise<void> {
  const missing = new Set<string>();
  for await (const row of rowsIn(truthPath)) missing.add(row);
  const extra: string[] = [];
  for await (const row of rowsIn(path)) if (!missing.delete(row)) extra.push(row);
  const faults = Object.entries({ missing: [...missing], 'wrong or doubled': extra })
    .filter(([, rows]) => rows.length > 0)
    .map(([fault, rows]) => `${rows.length} ${fault}, such as "${rows[0]}"`);
  if (faults.length > 0) throw new Error(`${name} did not get the true rows: ${faults.join('; ')}.`);
}
