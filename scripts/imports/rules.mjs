import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

/** Lowest first. A workspace imports from its own layer and those below, never in a circle. Apps are above them all. */
const LAYERS = [
  ['core'],
  ['normalize', 'extract', 'ats'],
  ['net', 'browser', 'model', 'queue', 'store'],
  ['agent', 'export'],
  ['harvest'],
  ['service'],
];
const PURE_LAYER = 1;
const NETWORK_OR_PROCESS = /^(node:)?(child_process|dgram|dns|http|http2|https|net|tls|vm)(\/|$)/;

const SCOPE = '@jobfleet/';
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+/;
const IMPORT = /^(?:import|export)\b[\w\s{},*$]*?\bfrom '([^']+)'|^import '([^']+)'|\bimport\('([^']+)'\)/gm;
/** Tests, configuration and the generators in `build` folders are not bundled. */
const TOOLING = /\.test\.tsx?$|\.config\.ts$|\/build\//;

/**
 * @typedef {object} Workspace
 * @property {string} name
 * @property {string} folder From the root of the checkout.
 * @property {string[]} dependencies
 * @property {string[]} alsoAllowed Its development dependencies, and all of the root's.
 * @property {{ path: string, text: string }[]} files
 */

/** @param {string} name */
function layerOf(name) {
  const layer = LAYERS.findIndex((names) => names.includes(name.replace(SCOPE, '')));
  return layer < 0 ? LAYERS.length : layer;
}

/**
 * @param {Workspace} workspace
 * @param {string} path
 * @param {string} specifier
 * @returns {string | undefined}
 */
function faultOf({ name, folder, dependencies, alsoAllowed }, path, specifier) {
  const isTooling = TOOLING.test(path);
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(path), specifier);
    const isAllowed = target.startsWith(`${folder}/`) || target === 'package.json' || target.startsWith('test/');
    return isAllowed ? undefined : 'reaches into another workspace; import that by its name';
  }
  if (isBuiltin(specifier)) {
    const isImpure = !isTooling && layerOf(name) === PURE_LAYER && NETWORK_OR_PROCESS.test(specifier);
    return isImpure ? 'has no place in a pure package' : undefined;
  }
  const imported = PACKAGE_NAME.exec(specifier)?.[0] ?? specifier;
  if (!isTooling && imported.startsWith(SCOPE) && layerOf(imported) > layerOf(name))
    return `is in a layer above ${name}`;
  const declared = [name, ...dependencies, ...alsoAllowed];
  return declared.includes(imported) ? undefined : `is not declared in ${folder}/package.json`;
}

/**
 * @param {Workspace[]} workspaces
 * @param {string} name
 */
function dependsOnItself(workspaces, name) {
  const dependenciesOf = new Map(workspaces.map((workspace) => [workspace.name, workspace.dependencies]));
  const reached = new Set(dependenciesOf.get(name));
  for (const other of reached) for (const next of dependenciesOf.get(other) ?? []) reached.add(next);
  return reached.has(name);
}

/**
 * Every breach of the rules, as a line for the developer.
 * @param {Workspace[]} workspaces
 */
export function importFaults(workspaces) {
  const faults = [];
  for (const workspace of workspaces) {
    const { name, folder, files } = workspace;
    if (folder.startsWith('packages/') && layerOf(name) === LAYERS.length)
      faults.push(`${folder}: give it a layer in scripts/imports/rules.mjs`);
    if (dependsOnItself(workspaces, name)) faults.push(`${folder}: its dependencies lead back to it`);
    for (const { path, text } of files)
      for (const [, ...spellings] of text.matchAll(IMPORT)) {
        const specifier = spellings.join('');
        const fault = faultOf(workspace, path, specifier);
        if (fault) faults.push(`${path}: ${specifier} ${fault}`);
      }
  }
  return faults;
}
