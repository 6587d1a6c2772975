// Bundles the workspaces into dist/. Only the root package's dependencies stay outside the bundle.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { pristineArchive } from '../packages/store/src/embedded/pristine-data.mjs';
import { bundledLicences } from './bundled-licences.mjs';
import { writeLibraryTypes } from './library-types.mjs';
import { readJson } from './setup/checkout.mjs';

const { dependencies } = readJson('package.json');

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    jobfleet: 'apps/cli/src/main.ts',
    library: 'apps/library/src/index.ts',
    'store-process': 'packages/store/src/embedded/store-process.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(dependencies),
  // Bundled CommonJS libraries ask for Node's own modules with require().
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', bundledLicences(metafile));
writeLibraryTypes('dist/types');
cpSync('packages/store/src/migrations', 'dist/migrations', { recursive: true });
for (const file of ['gazetteer.tsv.gz', 'gazetteer.LICENSE.txt'])
  cpSync(`packages/normalize/src/place/${file}`, `dist/${file}`);
const pristine = await pristineArchive();
cpSync(pristine, `dist/${basename(pristine)}`);
cpSync('apps/dashboard/dist', 'dist/dashboard', { recursive: true });
