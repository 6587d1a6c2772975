import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder for an embedded store. It is deleted when the test ends, which also ends the store process. */
export function freshHome(name = 'my home'): string {
  const folder = mkdtempSync(join(tmpdir(), 'jobfleet-home-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return join(folder, name);
}

/** The process that owns the embedded store, whose socket is named after it. */
export function storePid(home: string): number {
  return Number.parseInt(readdirSync(join(home, 'owner')).join(), 10);
}
