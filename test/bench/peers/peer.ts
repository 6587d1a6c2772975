import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command } from '../measure.ts';

/** Outside the checkout, so that the peers never enter our package.json, lock file or node_modules. */
export const PEERS_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'jobfleet-bench');

/** Another crawler. Its command crawls the targets in `BENCH_TARGETS` and prints the rows as JSON Lines. */
export interface Peer {
  name: string;
  /** Installs it if need be. */
  install(): Promise<{ version: string; command: Command }>;
}

export function runInstaller(program: string, ...args: string[]): void {
  console.error(`Installing a peer: ${program} ${args.join(' ')}`);
  execFileSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}
