import { execFile, execFileSync } from 'node:child_process';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '@jobfleet/core';
import { parse } from 'csv-parse/sync';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkOutPath, fields, writeListingFile } from './index.ts';

const view = { table: [], flat: fields('title', 'pay') };
const records = [{ title: 'Käufer', pay: 1 }];
const LINE = '{"title":"Käufer","pay":1}\n';

let folder: string;
const at = (name) => join(folder, name);
const read = (name) => fs.readFile(at(name), 'utf8');

beforeEach(async () => {
  folder = await fs.mkdtemp(join(tmpdir(), 'jobfleet-out-'));
});
afterEach(() => fs.rm(folder, { recursive: true }));

test.each([
  ['jobs.csv', '\ufefftitle,pay\r\nKäufer,1\r\n'],
  ['my jobs.CSV', '\ufefftitle,pay\r\nKäufer,1\r\n'],
  ['jobs.tsv', '\ufefftitle\tpay\r\nKäufer\t1\r\n'],
  ['jobs.json', `[\n${LINE}]\n`],
  ['jobs.jsonl', LINE],
])('%s gets the format of its extension', async (name, content) => {
  expect(await writeListingFile(at(name), records, view)).toBe(1);
  expect(await read(name)).toBe(content);
  expect(await fs.readdir(folder)).toEqual([name]);
});

test('a cell too long for a spreadsheet is cut, and says so', async () => {
  await writeListingFile(at('jobs.csv'), [{ title: `=${'x'.repeat(40_000)}`, pay: 1 }], view);
  const [, [title, pay]] = parse(await read('jobs.csv'), { bom: true });
  expect([title.length, pay]).toEqual([32_767, '1']);
  expect(title).toMatch(/^'=x+… \[cut/);
});

test('a failure half-way keeps the old file and leaves nothing beside it', async () => {
  await fs.writeFile(at('jobs.csv'), 'old');
  function* failing() {
    yield* Array(500).fill(records[0]);
    throw new Error('The store went away.');
  }
  await expect(writeListingFile(at('jobs.csv'), failing(), view)).rejects.toThrow(/^The store went away/);
  expect(await read('jobs.csv')).toBe('old');
  expect(await fs.readdir(folder)).toEqual(['jobs.csv']);
});

test.each([0o600, 0o666])('a replaced file keeps its permissions (%i)', async (mode) => {
  await fs.writeFile(at('jobs.csv'), 'old');
  await fs.chmod(at('jobs.csv'), mode);
  await writeListingFile(at('jobs.csv'), records, view);
  expect((await fs.stat(at('jobs.csv'))).mode & 0o777).toBe(mode);
});

test('a symbolic link stays, and its file is created and then replaced', async () => {
  await fs.symlink('real', at('latest.jsonl'));
  await writeListingFile(at('latest.jsonl'), records, view);
  await writeListingFile(at('latest.jsonl'), [...records, ...records], view);
  expect(await fs.readlink(at('latest.jsonl'))).toBe('real');
  expect(await read('real')).toBe(LINE + LINE);
});

test('a named pipe is written to, not replaced', async () => {
  execFileSync('mkfifo', [at('jobs.jsonl')]);
  const [content] = await Promise.all([read('jobs.jsonl'), writeListingFile(at('jobs.jsonl'), records, view)]);
  expect(content).toBe(LINE);
  expect((await fs.stat(at('jobs.jsonl'))).isFIFO()).toBe(true);
});

test.each(['/dev/stdout', '-'])('%s adds CSV to wherever standard output goes', async (path) => {
  const script = `import { fields, writeListingFile } from '${new URL('index.ts', import.meta.url)}';
    await writeListingFile('${path}', [{ pay: 1 }], { table: [], flat: fields('pay') });`;
  await fs.writeFile(at('log'), 'before\n');
  const command = '"$0" --import tsx --input-type=module -e "$1" >> "$2"';
  await promisify(execFile)('sh', ['-c', command, process.execPath, script, at('log')]);
  expect(await read('log')).toBe('before\npay\r\n1\r\n');
});

test.each([
  ['jobs.txt', '.csv, .tsv, .json, .jsonl'],
  ['jobs', '.csv, .tsv, .json, .jsonl'],
  ['missing/jobs.csv', 'folder does not exist'],
  ['plain/jobs.csv', 'not a folder'],
  ['folder.csv', 'it is a folder'],
  ['loop.csv', 'form a loop'],
])('%s is refused before any work', async (name, cause) => {
  await Promise.all([
    fs.writeFile(at('plain'), ''),
    fs.mkdir(at('folder.csv')),
    fs.symlink('loop.csv', at('loop.csv')),
  ]);
  expect(() => checkOutPath(at(name))).toThrow(UsageError);
  expect(() => checkOutPath(at(name))).toThrow(cause);
});
