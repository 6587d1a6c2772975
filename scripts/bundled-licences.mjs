import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson } from './setup/checkout.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const texts = readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(ROOT, folder, entry.name), 'utf8').trim());
  const fallback = `The package has no licence file. Its terms: https://spdx.org/licenses/${license}.html`;
  return `${name} ${version} (${license ?? 'see below'})\n\n${texts.join('\n\n') || fallback}`;
}

/**
 * The licence of every library that has code in the bundle.
 * @param {import('esbuild').Metafile} metafile
 */
export function bundledLicences({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return `${[...folders]
    .sort()
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
