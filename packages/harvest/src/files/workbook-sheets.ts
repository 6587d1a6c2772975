import { UsageError } from '@jobfleet/core';
import type { TableRow } from './rows.ts';

/** A workbook is unpacked in memory. */
const MAX_WORKBOOK_MB = 30;
const XLSX_SIGNATURE = '504b0304';
const XLS_SIGNATURE = 'd0cf11e0';

export function isWorkbook(head: Buffer[]): boolean {
  return [XLSX_SIGNATURE, XLS_SIGNATURE].includes(Buffer.concat(head, 4).toString('hex'));
}

/** The rows of each sheet. */
export async function workbookSheets(bytes: AsyncIterable<Buffer>): Promise<TableRow[][]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_MB * 2 ** 20) throw new UsageError(`it is over ${MAX_WORKBOOK_MB} MB. Save it as CSV`);
    chunks.push(chunk);
  }
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(Buffer.concat(chunks)).catch(() => {
    throw new UsageError('it is not an xlsx workbook, or it is damaged or has a password. Save it as xlsx or CSV');
  });
  return sheets.map(({ data }) => data.map((cells, at) => ({ line: at + 1, cells })));
}
