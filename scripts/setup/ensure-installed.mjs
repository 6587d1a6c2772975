import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson } from './checkout.mjs';
import { exclusively } from './exclusively.mjs';
import { giveUp, say, succeeds } from './steps.mjs';

/** npm's own record of node_modules, written when an install has finished. */
const RECORD = 'node_modules/.package-lock.json';

/** No dependency needs its install script, and building needs the development tools whatever NODE_ENV says. */
const INSTALL = 'install --no-save --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error'.split(' ');
/** When this runs as `prepare`, npm passes down the options of the install or pack that called it. */
const HERE = ['--global=false', '--location=project', '--dry-run=false'];

function isInstalled() {
  if (!existsSync(join(ROOT, RECORD))) return false;
  const present = readJson(RECORD).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || (path in present && present[path].version === version),
  );
}

function install() {
  say('Installing the npm packages.');
  // On Windows npm is a batch file, which only a shell can run.
  if (!succeeds(['npm', ...INSTALL, ...HERE], { shell: process.platform === 'win32' }))
    giveUp('npm could not install them. Check that its registry can be reached, then run this again.');
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0)
    giveUp(`Node ${oldest} or later is needed, and this is ${process.versions.node}.`);
}

export async function ensureInstalled() {
  checkNode();
  await exclusively(isInstalled, install);
}
