import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['apps/library/src', 'packages/core/src'];
const FLAGS = '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve --target es2023 --rootDir .';

/**
 * Writes the declarations of the library and of core, which is all that its types rest on. No workspace exists in an
 * installed package, so they import each other by relative paths.
 * @param {string} outDir
 */
export function writeLibraryTypes(outDir) {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .map((file) => `${folder}/${file}`),
  );
  const args = ['node_modules/typescript/bin/tsc', ...FLAGS.split(' '), '--outDir', outDir, ...sources];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Cannot write the library's types:\n${stdout}`);
  for (const source of sources) {
    const file = join(outDir, source.replace(/\.ts$/, '.d.ts'));
    const text = readFileSync(file, 'utf8').replace(
      /'@jobfleet\/core\/([\w-]+)'/g,
      "'../../../packages/core/src/$1.ts'",
    );
    writeFileSync(file, text.replace(/(from '\.[^']+)\.ts'/g, "$1.js'"));
  }
}
