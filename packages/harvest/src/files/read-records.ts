import { cannotRead } from '@jobfleet/core';
import { type Columns, isBlank, type Values } from './columns.ts';
import { csvRows } from './csv-rows.ts';
import { findDialect, findHeader, type Header, isFilled } from './find-header.ts';
import { jsonDocumentRows, jsonLinesRows } from './json-rows.ts';
import { openBytes, openText, type UserFile } from './open-file.ts';
import type { BadRow, JsonRow, TableRow } from './rows.ts';
import { isWorkbook, workbookSheets } from './workbook-sheets.ts';

export interface FileRecord<Field extends string> {
  line: number;
  values: Values<Field>;
}

/** How one kind of file is read. */
export interface Layout<Field extends string> {
  columns: Columns<Field>;
  /** A row is no header unless it names this field. */
  required?: Field;
  /** Reads a row of a table that has no header, or throws if one is needed. */
  headless(cells: unknown[]): Values<Field>;
}

type Records<Field extends string> = AsyncIterable<FileRecord<Field> | BadRow>;

async function* tableRecords<Field extends string>(
  rows: Iterable<TableRow> | AsyncIterable<TableRow | BadRow>,
  header: Header | undefined,
  { columns, headless }: Layout<Field>,
): Records<Field> {
  const read = header ? columns.readerFor(header.headings) : headless;
  const width = header?.headings.length ?? Number.POSITIVE_INFINITY;
  for await (const row of rows) {
    const { line } = row;
    if (header && line <= header.line) continue;
    if ('fault' in row) yield row;
    else if (!isFilled(row) || header?.headings.every((heading, at) => heading === row.cells[at])) continue;
    else if (row.cells.slice(width).every(isBlank)) yield { line, values: read(row.cells) };
    else yield { line, fault: `it has more cells than the header's ${width}. Put quotes around a value with a comma.` };
  }
}

async function* jsonRecords<Field extends string>(
  rows: AsyncIterable<JsonRow | BadRow>,
  { columns }: Layout<Field>,
): Records<Field> {
  let last = { keys: '', read: columns.readerFor([]) };
  for await (const row of rows) {
    if ('fault' in row) yield row;
    else if (typeof row.value !== 'object' || !row.value || Array.isArray(row.value))
      yield { line: row.line, fault: 'it is not a JSON object.' };
    else {
      const keys = Object.keys(row.value);
      if (keys.join() !== last.keys) last = { keys: keys.join(), read: columns.readerFor(keys) };
      yield { line: row.line, values: last.read(Object.values(row.value)) };
    }
  }
}

/** An object with the records inside it, such as `{ "jobs": [{`, where JSON Lines would have a record. */
const WRAPPER = /^\s*\{[^[]*"(?:jobs|data|results|items|rows|records|postings|companies)"\s*:\s*\[\s*[{\]]/i;

async function* recordsIn<Field extends string>(file: UserFile, layout: Layout<Field>): Records<Field> {
  const bytes = await openBytes(file);
  if (isWorkbook(bytes.head)) {
    const sheets = (await workbookSheets(bytes.chunks))
      .filter((rows) => rows.some(isFilled))
      .map((rows) => ({ rows, header: findHeader(rows, layout) }));
    const [best] = sheets.sort((a, b) => (b.header?.known ?? 0) - (a.header?.known ?? 0));
    return yield* tableRecords(best?.rows ?? [], best?.header, layout);
  }
  const { head: start, chunks } = await openText(bytes.chunks, file);
  const head = start.join('');
  if (/^\s*\[\s*[{["\]\d]/.test(head)) return yield* jsonRecords(jsonDocumentRows(chunks, 'array'), layout);
  const isJsonLines = /\.(?:jsonl|ndjson)$/i.test(file.path) || /^\s*\{[^\n]*\n\s*\{/.test(head);
  if (isJsonLines) return yield* jsonRecords(jsonLinesRows(chunks), layout);
  if (/^\s*\{/.test(head))
    return yield* jsonRecords(jsonDocumentRows(chunks, WRAPPER.test(head) ? 'wrapper' : 'record'), layout);
  const { delimiter, header } = findDialect(head, layout);
  yield* tableRecords(csvRows(chunks, delimiter), header, layout);
}

/** Streams the records of a table, a workbook, a JSON document or JSON Lines. The content tells which it is. */
export async function* readRecords<Field extends string>(file: UserFile, layout: Layout<Field>): Records<Field> {
  try {
    yield* recordsIn(file, layout);
  } catch (error) {
    throw cannotRead(file.path, error);
  }
}
