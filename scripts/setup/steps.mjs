// Set-up talks on standard error only, because standard output belongs to the command's data.
import { spawnSync } from 'node:child_process';
import { ROOT } from './checkout.mjs';

/** @param {string} message */
export function say(message) {
  process.stderr.write(`jobfleet: ${message}\n`);
}

/**
 * @param {string} message the cause and the next step
 * @returns {never}
 */
export function giveUp(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a program with its output on standard error, and says whether it succeeded.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds([program = '', ...args], options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}
