import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inCheckout } from './compose.ts';

const SETTING = /\bJOBFLEET_[A-Z_]+/g;
const read = (path) => readFileSync(inCheckout(path), 'utf8');
const rows = read('docs/settings.md').match(/^\| `JOBFLEET_.*/gm);

function sourceFiles(parent) {
  return readdirSync(inCheckout(parent))
    .map((workspace) => `${parent}/${workspace}/src`)
    .filter((folder) => existsSync(inCheckout(folder)))
    .flatMap((folder) => readdirSync(inCheckout(folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
}

test('docs/settings.md lists the settings that the code reads, and no others', () => {
  const inCode = ['apps', 'packages'].flatMap(sourceFiles).flatMap((path) => read(path).match(SETTING) ?? []);
  expect(rows.map((row) => row.match(SETTING)[0]).sort()).toEqual([...new Set(inCode)].sort());
});

test('each setting links to a page that names it', () => {
  for (const row of rows) expect(read(`docs/${row.match(/\(([\w-]+\.md)/)[1]}`), row).toContain(row.match(SETTING)[0]);
});
