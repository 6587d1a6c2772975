import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './checkout.mjs';
import { ensureInstalled } from './ensure-installed.mjs';
import { exclusively } from './exclusively.mjs';
import { giveUp, say, succeeds } from './steps.mjs';

const STAMP = join(ROOT, '.turbo', 'built');
const WATCHED = 'apps packages test/sites scripts dist package.json package-lock.json tsconfig.json'.split(' ');
const UNWATCHED = /^(node_modules|\.turbo)$|\.test\.tsx?$/;
const TURBO = [process.execPath, 'node_modules/turbo/bin/turbo', 'run', 'bundle', '--output-logs=errors-only'];

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(join(ROOT, path)).flatMap((name) => (UNWATCHED.test(name) ? [] : describeFiles(join(path, name))));
}

function fingerprint() {
  return createHash('sha256').update(WATCHED.flatMap(describeFiles).join('\n')).digest('hex');
}

/** Turborepo is not asked while no file has been touched: even a cache hit rewrites dist/ under running commands. */
function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}

function build() {
  say('Building.');
  // A cache hit restores files but removes none.
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  if (!succeeds(TURBO, { env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' } }))
    giveUp('The build failed; the cause is above.');
  writeFileSync(STAMP, fingerprint());
}

export async function ensureBuilt() {
  await ensureInstalled();
  await exclusively(isBuilt, build);
}
