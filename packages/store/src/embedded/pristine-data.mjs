// Plain JavaScript, because the build runs it too.
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** The major version of the Postgres inside the pinned PGlite. A data folder belongs to one major version. */
export const POSTGRES_MAJOR = 19;

/** @typedef {{ path: string, base64: string | null }} Entry A file, or a folder if it has no content. */

const ARCHIVE = fileURLToPath(new URL(`./pristine-${POSTGRES_MAJOR}.json.br`, import.meta.url));
/** The default quality would take a minute. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** The template databases are two thirds of a new data folder, and serve only to create more databases. */
const DROP_TEMPLATES = [
  'alter database template0 is_template false',
  'alter database template1 is_template false',
  'drop database template0',
  'drop database template1',
];

/** @returns {Promise<Entry[]>} */
async function runInitdb() {
  const { PGlite } = await import('@electric-sql/pglite');
  const folder = mkdtempSync(join(tmpdir(), 'jobfleet-initdb-'));
  try {
    const pglite = await PGlite.create(folder, { initDbStartParams: ['--wal-segsize=4'] });
    for (const statement of DROP_TEMPLATES) await pglite.exec(statement);
    await pglite.close();
    return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
      const file = join(entry.parentPath, entry.name);
      return { path: relative(folder, file), base64: entry.isFile() ? readFileSync(file, 'base64') : null };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The archive of an empty data folder. initdb takes seconds and most of a gigabyte, so the build ships its result. */
export async function pristineArchive() {
  if (!existsSync(ARCHIVE)) {
    const draft = `${ARCHIVE}.${process.pid}`;
    writeFileSync(draft, brotliCompressSync(JSON.stringify(await runInitdb()), COMPRESSION));
    renameSync(draft, ARCHIVE);
  }
  return ARCHIVE;
}

/** @returns {Promise<Entry[]>} */
export async function pristineData() {
  return JSON.parse(brotliDecompressSync(readFileSync(await pristineArchive())).toString('latin1'));
}
