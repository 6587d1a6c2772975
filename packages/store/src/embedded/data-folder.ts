import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError, VERSION } from '@jobfleet/core';
import { POSTGRES_MAJOR, pristineData } from './pristine-data.mjs';

const VERSION_FILE = 'version.json';
const DATA = 'data';
/** Well inside the 256 open files that macOS allows by default. */
const FLUSHES_AT_ONCE = 64;

interface StoreVersion {
  postgres: number;
  jobfleet: string;
}

async function flush(path: string): Promise<void> {
  const file = await open(path);
  await file.sync().finally(() => file.close());
}

/** Builds the folder under another name, so that a crash leaves a whole store or none. */
async function create(store: string): Promise<void> {
  const draft = `${store}.new`;
  const data = join(draft, DATA);
  const version: StoreVersion = { postgres: POSTGRES_MAJOR, jobfleet: VERSION };
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(data, { recursive: true, mode: 0o700 });
  writeFileSync(join(draft, VERSION_FILE), `${JSON.stringify(version)}\n`);
  const written = [draft, data, join(draft, VERSION_FILE)];
  for (const { path, base64 } of await pristineData()) {
    const target = join(data, path);
    if (base64 === null) mkdirSync(target, { recursive: true });
    else writeFileSync(target, base64, 'base64');
    written.push(target);
  }
  while (written.length > 0) await Promise.all(written.splice(0, FLUSHES_AT_ONCE).map(flush));
  renameSync(draft, store);
  await flush(dirname(store));
}

/** The folder of the Postgres data, created on first use. Only the owner of the store may call this. */
export async function dataFolder(home: string): Promise<string> {
  const store = join(home, 'store');
  if (!existsSync(store)) await create(store);
  const version: StoreVersion = JSON.parse(readFileSync(join(store, VERSION_FILE), 'utf8'));
  if (version.postgres !== POSTGRES_MAJOR)
    throw new UsageError(
      `The store in ${home} holds PostgreSQL ${version.postgres} data, and this release reads ${POSTGRES_MAJOR}. ` +
        `Nothing was changed. Open it with jobfleet ${version.jobfleet}, or set JOBFLEET_HOME to another folder.`,
    );
  // PGlite would take a folder without this file for an empty one, and write a new database over it.
  if (!existsSync(join(store, DATA, 'PG_VERSION'))) throw new Error(`files are missing from ${join(store, DATA)}`);
  return join(store, DATA);
}
