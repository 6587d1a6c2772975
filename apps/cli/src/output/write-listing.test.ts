import { spawn } from 'node:child_process';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { Command } from 'commander';
import { parse } from 'csv-parse/sync';
import stringWidth from 'string-width';
import { describe, expect, test, vi } from 'vitest';
import { fields, formatOption, jobView, runView, terminalText, writeListing } from './index.ts';

const columns = [{ name: 'id', value: (record) => record.id, whole: true }, ...fields('title', 'payRate')];
const view = { table: columns, flat: columns, empty: 'Nothing here.' };
const titled = (...titles) => titles.map((title, at) => ({ id: `${at + 1}`, title, payRate: 5 }));
const HOSTILE = 'a\x1b]0;x\x07\x1b[2J\x9b1m\x7f\u202eb\u2066';

async function print(records, format, { width = undefined, using = view } = {}) {
  let output = '';
  const stream = new Writable({
    write(chunk, _encoding, done) {
      output += chunk;
      done();
    },
  });
  await writeListing(records, using, format, Object.assign(stream, { columns: width }));
  return output;
}

function endless() {
  const state = { made: 0, closed: false };
  function* records() {
    try {
      while (true) yield { id: `${++state.made}`, title: 'Buyer', payRate: 1 };
    } finally {
      state.closed = true;
    }
  }
  return { state, records: records() };
}

describe.each(['table', 'json', 'jsonl', 'csv'])('%s', (format) => {
  test('holds no terminal escape or bidirectional override', async () => {
    const output = await print(titled(HOSTILE), format, { width: 80 });
    for (const character of '\x1b\x07\x9b\x7f\u202e\u2066') expect(output).not.toContain(character);
  });

  test('stops reading records while the stream is full', async () => {
    const { state, records } = endless();
    const stuck = new Writable({ write() {} });
    writeListing(records, view, format, stuck);
    await vi.waitFor(() => expect(stuck.writableLength).toBeGreaterThan(0), 30_000);
    await setImmediate();
    expect(state.made).toBe(200);
  });

  test('ends quietly and closes its source when the pipe closes', async () => {
    const { state, records } = endless();
    const head = spawn('sh', ['-c', 'head -n 2; exec <&- >&-; sleep 1']);
    const shown = text(head.stdout);
    await writeListing(records, view, format, head.stdin);
    expect(state.closed).toBe(true);
    expect((await shown).split('\n')).toHaveLength(3);
  });
});

test('other failures to write are thrown', async () => {
  const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('disk full')) });
  await expect(writeListing(titled('Buyer'), view, 'csv', full)).rejects.toThrow('disk full');
});

test('JSON and JSON Lines give back every record unchanged', async () => {
  const records = titled(...Array.from({ length: 450 }, (_, at) => `${HOSTILE}\r\n${at}`));
  expect(JSON.parse(await print(records, 'json'))).toEqual(records);
  expect(JSON.parse(await print(records, 'json', { width: 80 }))).toEqual(records);
  const lines = (await print(records, 'jsonl')).trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(records);
});

test('no records is valid in each format, and a table says so on standard error', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const outputs = await Promise.all(['json', 'jsonl', 'csv', 'table'].map((format) => print([], format)));
  expect(outputs).toEqual(['[]\n', '', 'id,title,payRate\r\n', '']);
  expect(stderr.mock.calls).toEqual([['Nothing here.\n']]);
  stderr.mockRestore();
});

describe('CSV', () => {
  test('quotes whatever a spreadsheet might split on', async () => {
    expect(await print(titled('a "b"', 'c,d', 'e;=1', 'f\r\ng'), 'csv')).toBe(
      'id,title,payRate\r\n1,"a ""b""",5\r\n2,"c,d",5\r\n3,"e;=1",5\r\n4,"f\ng",5\r\n',
    );
  });

  test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '＝1', ' =1', '\n=1', '\t=1'])(
    'keeps %j from being a formula',
    async (title) => {
      expect(parse(await print(titled(title), 'csv'))[1][1]).toBe(`'${title.trim()}`);
    },
  );

  test('leaves numbers, booleans and unknown values plain', async () => {
    const output = await print([{ id: false, title: null, payRate: -21.75 }], 'csv');
    expect(output.split('\r\n')[1]).toBe('false,,-21.75');
  });
});

describe('a table', () => {
  test('aligns wide characters, with numbers to the right', async () => {
    expect((await print(titled('開発者', 'Two\nlines'), 'table')).split('\n')).toEqual([
      'ID  TITLE      PAY RATE',
      '1   開発者            5',
      '2   Two lines         5',
      '',
    ]);
  });

  test.each([24, 31, 40, 80])('fits %i columns without splitting a character', async (width) => {
    const records = titled('ソフトウェア𠮷'.repeat(20), '👩‍🔬'.repeat(60), 'x'.repeat(1_000_000));
    const output = await print(records, 'table', { width });
    for (const line of output.split('\n')) expect(stringWidth(line)).toBeLessThanOrEqual(width);
    expect(output).toContain('👩‍🔬…');
    expect(output.isWellFormed()).toBe(true);
  });

  test('never shortens an id, even one that comes after the columns were sized', async () => {
    const records = [...titled(...Array(200).fill('Buyer')), { id: '1234567890', title: 'Buyer', payRate: 5 }];
    expect(await print(records, 'table', { width: 40 })).toContain('1234567890');
  });

  test('is not cut when piped', async () => {
    expect(await print(titled('x'.repeat(500)), 'table')).toContain('x'.repeat(500));
  });
});

describe('a job', () => {
  const job = {
    id: '7',
    title: 'Buyer',
    status: 'open',
    places: [
      { city: 'Cork', region: null, country: 'IE' },
      { city: 'Dublin', region: null, country: 'IE' },
    ],
    salary: { min: 70000, max: 92500, currency: 'EUR', period: 'year', text: '€70–92.5k' },
    tags: [],
    sources: [{ source: 'lever:tarnwick', externalId: 'a1', url: null }],
  };

  test('is flattened into one row', async () => {
    const [row] = parse(await print([job], 'csv', { using: jobView }), { columns: true });
    expect(row).toMatchObject({ city: 'Cork; Dublin', region: '', country: 'IE', salaryMin: '70000', tags: '' });
    expect(row).toMatchObject({ salary: '€70–92.5k', sources: 'lever:tarnwick', externalIds: 'a1' });
  });

  test.each([
    [{}, '70k–92.5k EUR/year'],
    [{ min: 21.75, max: 21.75, period: 'hour' }, '21.75 EUR/hour'],
    [{ max: null, period: null }, '70k+ EUR'],
    [{ min: null, currency: null }, '≤92.5k/year'],
  ])('with pay %j shows %s in a table', async (pay, shown) => {
    expect(await print([{ ...job, salary: { ...job.salary, ...pay } }], 'table', { using: jobView })).toContain(shown);
  });
});

test('a run starts at local time in a table, and at UTC in CSV', async () => {
  const run = { id: '1', startedAt: new Date(2026, 11, 3, 14, 5).toISOString() };
  expect(await print([run], 'table', { using: runView })).toContain('2026-12-03 14:05');
  expect(await print([run], 'csv', { using: runView })).toContain(run.startedAt);
});

test('terminal text is one line, and keeps joiners and right-to-left script', () => {
  expect(terminalText('a\r\nb\tc\x1b[0m مهندس\u200c 👩‍🔬')).toBe('a b c\ufffd[0m مهندس\u200c 👩‍🔬');
});

test('--format is a table by default, and lists the choices when it is wrong', () => {
  const command = () =>
    new Command()
      .exitOverride()
      .configureOutput({ writeErr() {} })
      .addOption(formatOption());
  expect(command().parse([], { from: 'user' }).opts()).toEqual({ format: 'table' });
  expect(() => command().parse(['--format', 'xml'], { from: 'user' })).toThrow('table, json, jsonl, csv');
});
