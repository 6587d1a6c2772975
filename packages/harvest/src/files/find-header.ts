import { isBlank, textOf } from './columns.ts';
import { parseCsv } from './csv-rows.ts';
import type { Layout } from './read-records.ts';
import type { BadRow, TableRow } from './rows.ts';

export interface Header {
  line: number;
  headings: string[];
  /** How many fields it names. */
  known: number;
}

const TOP_LINES = 200;
const COMMENT = /^\s*(?:#(?: +\S|[#a-z])|```)/i;
const DELIMITERS = ['\t', ',', ';', '|'];
/** How many filled rows may lie above a header. A lone heading lower than the third is more likely a value. */
const ROWS_ABOVE = { header: 20, loneHeading: 2 };

/** Neither blank nor a comment. */
export function isFilled(row: TableRow | BadRow): row is TableRow {
  return 'cells' in row && !row.cells.every(isBlank) && !COMMENT.test(String(row.cells[0]));
}

/** The first of the top rows that names the most fields. What lies above it is a title. */
export function findHeader(rows: (TableRow | BadRow)[], { columns, required }: Layout<string>): Header | undefined {
  let best: Header | undefined;
  for (const [above, { line, cells }] of rows
    .filter(isFilled)
    .slice(0, ROWS_ABOVE.header + 1)
    .entries()) {
    const headings = cells.map((cell) => textOf(cell) ?? '');
    // An address is data, and so is all that follows it.
    if (/^https?:\/\/\S+$/.test(headings.find(Boolean) ?? '') && cells.length > 1) break;
    const fields = columns.among(headings);
    const known = required && !fields.has(required) ? 0 : fields.size;
    const isStray = above > ROWS_ABOVE.loneHeading && headings.filter(Boolean).length === 1;
    if (known > (best?.known ?? 0) && !isStray) best = { line, headings, known };
  }
  return best;
}

function isRegular(rows: TableRow[]): boolean {
  return rows.length > 0 && rows.every(({ cells }) => cells.length > 1);
}

/** Picks the delimiter that gives the best header, else one that every row has. With neither, a line is one cell. */
export function findDialect(head: string, layout: Layout<string>): { delimiter: string; header?: Header } {
  const top = head.split('\n', TOP_LINES).join('\n');
  const tries = DELIMITERS.map((delimiter) => {
    const { rows } = parseCsv(top, delimiter, 1, false);
    return { delimiter, header: findHeader(rows, layout), regular: isRegular(rows.filter(isFilled).slice(0, 50)) };
  });
  const merit = ({ header, regular }: (typeof tries)[number]) => (header ? header.known + 1 : Number(regular));
  return tries.reduce((best, one) => (merit(one) > merit(best) ? one : best));
}
