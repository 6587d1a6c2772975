// Checks that imports run one way through the layers, and that each workspace declares what it imports.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importFaults } from './imports/rules.mjs';
import { ROOT, readJson } from './setup/checkout.mjs';

const root = readJson('package.json');

/** @param {string} pattern a folder, or `folder/*` */
function foldersOf(pattern) {
  if (!pattern.endsWith('/*')) return [pattern];
  const parent = pattern.slice(0, -2);
  return readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`);
}

/** @param {string} folder */
function readWorkspace(folder) {
  const { name, dependencies = {}, devDependencies } = readJson(`${folder}/package.json`);
  const files = readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|mjs)$/.test(file))
    .map((file) => `${folder}/src/${file}`)
    .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));
  const alsoAllowed = Object.keys({ ...root.dependencies, ...root.devDependencies, ...devDependencies });
  return { name, folder, files, dependencies: Object.keys(dependencies), alsoAllowed };
}

/** @type {string[]} */
const folders = root.workspaces.flatMap(foldersOf);
const workspaces = folders.filter((folder) => existsSync(join(ROOT, folder, 'src'))).map(readWorkspace);
const faults = importFaults(workspaces);
console.log(faults.join('\n') || `The imports of ${workspaces.length} workspaces run one way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
