import { describe, expect, test } from 'vitest';
import { useFile, workbook } from '../../../../test/user-files.ts';
import { columns } from './columns.ts';
import { readRecords } from './read-records.ts';

const LAYOUT = { columns: columns({ name: 'name, company name', city: 'city' }), headless: ([name]) => ({ name }) };

async function read(name, content, encoding?) {
  const records = [];
  for await (const record of readRecords({ path: await useFile(name, content), encoding }, LAYOUT))
    records.push(record);
  return records;
}

const VALUES = [
  { name: 'Norvik, Inc.', city: 'Zürich' },
  { name: 'Tallow', city: 'Leeds' },
];
const CSV = 'name,city\n"Norvik, Inc.",Zürich\nTallow,Leeds\n';
const LINES = VALUES.map((value) => JSON.stringify(value)).join('\n');

describe('every form gives the same records', () => {
  test.each([
    ['commas', CSV],
    ['semicolons and CRLF', 'name;city\r\nNorvik, Inc.;Zürich\r\nTallow;Leeds'],
    ['tabs in UTF-16', Buffer.from('\ufeffname\tcity\nNorvik, Inc.\tZürich\nTallow\tLeeds\n', 'utf16le')],
    [
      'a BOM, a title, blank rows and other headings',
      `\ufeffOur list, 2026\n,\n\n${CSV.replace('name,city', 'COMPANY_NAME, City')},\n`,
    ],
    ['two files joined', 'name,city\n"Norvik, Inc.",Zürich\nname,city\nTallow,Leeds\n'],
    [
      'a workbook with a cover sheet',
      workbook([['Notes']], [['List'], [], ['Name', 'City'], ...VALUES.map(Object.values)]),
    ],
    ['a JSON array', JSON.stringify(VALUES, null, 2)],
    ['an array in an object', JSON.stringify({ total: 2, meta: { page: {} }, jobs: VALUES })],
    ['JSON Lines', `${LINES}\n\n`],
  ])('%s', async (_, content) => {
    expect((await read('file', content)).map(({ values }) => values)).toEqual(VALUES);
  });

  test('a named encoding', async () => {
    const records = await read('file.csv', Buffer.from(CSV, 'latin1'), 'windows-1252');
    expect(records.map(({ values }) => values)).toEqual(VALUES);
  });
});

test('a broken row is reported by its line, and the rows around it are kept', async () => {
  const records = await read('a.csv', 'name,city\n"Two\nlines",Oslo\n"Open,Bern\nPlain,Rome\nA,B,C\n"Last",Graz\n"Cut');
  expect(records.map(({ line, values }) => [line, values?.city])).toEqual([
    [2, 'Oslo'],
    [4, undefined],
    [5, 'Rome'],
    [6, undefined],
    [7, 'Graz'],
    [8, undefined],
  ]);
});

test('lines are counted through a file of many chunks whose values span lines', async () => {
  const records = await read('a.csv', `name,city\r\n${'"é\r\nü",Oslo\r\n'.repeat(60_000)}`);
  expect(records).toHaveLength(60_000);
  expect(records.filter(({ line, values }, at) => line !== 2 + at * 2 || values.name !== 'é\nü')).toEqual([]);
});

test('bad JSON costs one line of JSON Lines, and the rest of a document', async () => {
  expect(await read('a.jsonl', `{"name":\n7\n${LINES}`)).toMatchObject([
    { line: 1, fault: expect.stringContaining('not JSON') },
    { line: 2, fault: expect.stringContaining('not a JSON object') },
    { line: 3, values: VALUES[0] },
    { line: 4, values: VALUES[1] },
  ]);
  expect(await read('a.json', '[\n{"name":"A"},\n{name}\n]')).toMatchObject([
    { line: 2, values: { name: 'A' } },
    { line: 3, fault: expect.stringContaining('the rest was not read') },
  ]);
  expect((await read('a.json', '[{"name":"A"},')).at(-1).fault).toContain('ends before');
});

test('a file that cannot be read at all says why', async () => {
  await expect(read('old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'))).rejects.toThrow('Save it as xlsx or CSV');
  await expect(read('long.csv', 'x'.repeat(9 * 2 ** 20))).rejects.toThrow('over 8 MB');
});
