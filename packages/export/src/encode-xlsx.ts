import { UsageError } from '@jobfleet/core';
import { Zip, ZipDeflate } from 'fflate';
import type { Listing } from './encoder.ts';
import { fitCell } from './fit-cell.ts';
import type { Cell, ColumnType } from './view.ts';
import { FIXED_PARTS, SHEET_END, SHEET_PATH, SHEET_START, STYLES } from './xlsx-parts.ts';
import { XML_HEAD, xmlText } from './xml.ts';

const MOST_ROWS = 1_048_576;
/** A plain ZIP file gives a size in 32 bits. */
const MOST_BYTES = 4_000_000_000;
const DAY_MS = 86_400_000;
/** Excel's number for 1 January 1970. */
const EPOCH_DAY = 25_569;
/** Excel would read this as the escape of a character. */
const LOOKS_ESCAPED = /_(?=x[\da-f]{4}_)/gi;

const lettersOf = (column: number): string =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Text is an inline string, which a spreadsheet never takes for a formula. */
function cellXml(place: string, cell: Cell, type: ColumnType | 'heading' | undefined): string {
  if (cell === null) return '';
  if (typeof cell !== 'string')
    return `<c r="${place}"${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${+cell}</v></c>`;
  if (type === 'date' || type === 'instant')
    return `<c r="${place}" s="${STYLES[type]}"><v>${Date.parse(cell) / DAY_MS + EPOCH_DAY}</v></c>`;
  const style = type === 'heading' ? ` s="${STYLES.heading}"` : '';
  const text = xmlText(fitCell(cell)).replace(LOOKS_ESCAPED, '_x005F_');
  return `<c r="${place}"${style} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

async function* sheetXml<T>({ batches, view: { flat } }: Listing<T>): AsyncIterable<Buffer> {
  let [rows, bytes] = [0, 0];
  function rowXml(record?: T): string {
    rows++;
    const cells = flat.map(({ name, value, type }, column) =>
      cellXml(lettersOf(column) + rows, record ? value(record) : name, record ? type : 'heading'),
    );
    return `<row r="${rows}">${cells.join('')}</row>`;
  }
  // The heading waits for the first records, so that a query that fails writes nothing.
  let heading = XML_HEAD + SHEET_START + rowXml();
  for await (const batch of batches) {
    const xml = Buffer.from(heading + batch.map(rowXml).join(''));
    [heading, bytes] = ['', bytes + xml.length];
    if (rows > MOST_ROWS || bytes > MOST_BYTES)
      throw new UsageError('That is more than an xlsx sheet holds. Narrow the query, or choose Parquet or CSV.');
    yield xml;
  }
  yield Buffer.from(heading + SHEET_END);
}

export async function* encodeXlsx<T>(listing: Listing<T>): AsyncIterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  function open(path: string): ZipDeflate {
    const part = new ZipDeflate(path, { level: 1 });
    zip.add(part);
    return part;
  }
  for (const [path, xml] of Object.entries(FIXED_PARTS)) open(path).push(Buffer.from(XML_HEAD + xml), true);
  const sheet = open(SHEET_PATH);
  for await (const xml of sheetXml(listing)) {
    sheet.push(xml);
    yield* ready.splice(0);
  }
  sheet.push(new Uint8Array(), true);
  zip.end();
  yield* ready;
}
