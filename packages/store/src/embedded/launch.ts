import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { UsageError } from '@jobfleet/core';

/** The one line that the store process writes to the command that started it. */
export interface LaunchReport {
  refusal?: string;
  failure?: string;
}

/** In kB. Postgres recurses, and V8 would use only one of the eight megabytes that a main thread has. */
const STACK_SIZE = '--stack-size=6000';

export const logFile = (home: string): string => join(home, 'store.log');

function entryArguments(): string[] {
  const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
  if (!import.meta.url.endsWith('.ts')) return [beside('store-process.js')];
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx'));
  return ['--import', loader.href, beside('store-process.ts')];
}

/** Starts a store process, and waits until it serves or has found that another one does. */
export async function launch(home: string, signal: AbortSignal): Promise<void> {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const log = openSync(logFile(home), 'a', 0o600);
  // In a session of its own, it does not get the Ctrl-C that is meant for the command.
  const child = spawn(process.execPath, [STACK_SIZE, ...entryArguments(), home], {
    cwd: home,
    detached: true,
    stdio: ['ignore', 'pipe', log],
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  closeSync(log);
  child.unref();
  const { refusal, failure } = await new Promise<LaunchReport>((resolve, reject) => {
    child.stdout?.once('data', (line) => resolve(JSON.parse(String(line))));
    child.once('close', (code, killer) => resolve({ failure: `its process ended (${killer ?? `status ${code}`})` }));
    child.once('error', reject);
    signal.addEventListener('abort', () => resolve({ failure: 'its process is taking too long to start' }));
  }).finally(() => child.stdout?.destroy());
  if (refusal) throw new UsageError(refusal);
  if (failure) throw new Error(failure);
}
