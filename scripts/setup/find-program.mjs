import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** Where Debian's packages are unpacked for a user who may not install them. */
export const UNPACKED = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'jobfleet', 'debian');
export const UNPACKED_BIN = join(UNPACKED, 'bin');

/**
 * Debian keeps PostgreSQL's server off PATH, in a folder for each major version. Newest first.
 * @param {string} root
 */
export function postgresFolders(root) {
  const versions = join(root, 'usr/lib/postgresql');
  if (!existsSync(versions)) return [];
  return readdirSync(versions)
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(versions, version, 'bin'));
}

/**
 * @param {string} name
 * @param {string[]} folders
 */
export function findProgram(name, folders = [...pathFolders(), ...postgresFolders('/')]) {
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** PATH, and after it the unpacked programs. */
export function pathFolders() {
  return [...(process.env.PATH ?? '').split(delimiter), UNPACKED_BIN];
}
