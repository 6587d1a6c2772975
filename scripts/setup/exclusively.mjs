import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './checkout.mjs';
import { giveUp, say } from './steps.mjs';

const LOCK = join(ROOT, '.turbo', 'setup.lock');
const POLL_MS = 200;
const PATIENCE_MS = 20 * 60_000;

function isAbandoned() {
  try {
    // An empty file is one that its holder is still writing, and process 0 always answers.
    process.kill(Number(readFileSync(LOCK, 'utf8')), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

function tryLock() {
  if (isAbandoned()) rmSync(LOCK, { force: true });
  try {
    mkdirSync(dirname(LOCK), { recursive: true });
    writeFileSync(LOCK, `${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    return code === 'EEXIST' ? false : giveUp(`Set-up must write to ${ROOT}, but cannot (${code}).`);
  }
}

/**
 * Does a step unless it is done. A scheduler and a worker started together must not both install into one folder.
 * @param {() => boolean} isDone
 * @param {() => void} step
 */
export async function exclusively(isDone, step) {
  if (isDone()) return;
  for (let waited = 0; !tryLock(); waited += POLL_MS) {
    if (waited === 0) say('Waiting for another command that is setting up this checkout.');
    if (waited > PATIENCE_MS) giveUp(`It has not finished. If none is running, remove ${LOCK}.`);
    await sleep(POLL_MS);
  }
  try {
    if (!isDone()) step();
  } finally {
    rmSync(LOCK, { force: true });
  }
}
