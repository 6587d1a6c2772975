import Papa from 'papaparse';
import { linesOf, MAX_RECORD_CHARS } from './open-file.ts';
import type { BadRow, TableRow } from './rows.ts';

const BROKEN_QUOTE = 'a quoted value is not closed. Write a quote inside a value as "".';

function linesIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

interface Parsed {
  rows: (TableRow | BadRow)[];
  /** The beginning of a row that later text may finish, and its line. */
  rest: string;
  line: number;
}

/** Takes rows from the first `length` characters of the rest, until one has a quote that is broken or still open. */
function takeRows(parsed: Parsed, length: number, delimiter: string): 'broken' | 'open' | undefined {
  const text = parsed.rest.slice(0, length);
  let end = 0;
  let quote: 'broken' | 'open' | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta: { cursor } }, parser) {
      if (errors.length > 0) {
        quote = errors.every(({ code }) => code === 'MissingQuotes') ? 'open' : 'broken';
        return parser.abort();
      }
      if (cursor > end) parsed.rows.push({ line: parsed.line, cells });
      parsed.line += linesIn(text, end, cursor);
      end = cursor;
    },
  });
  parsed.rest = parsed.rest.slice(end);
  return quote;
}

const endOfLine = (text: string, from: number): number => text.indexOf('\n', from) + 1 || text.length;

/** Parses whole lines. A row with a broken quote costs its first line, where a parser alone would swallow the rest. */
export function parseCsv(text: string, delimiter: string, firstLine: number, isLast: boolean): Parsed {
  const parsed: Parsed = { rows: [], rest: text, line: firstLine };
  // The parser searches all that it is given for the end of a broken quote, so it is given more only as it proves able.
  for (let reach = 1; parsed.rest; reach *= 4) {
    const length = endOfLine(parsed.rest, reach);
    const isWhole = length === parsed.rest.length;
    const quote = takeRows(parsed, length, delimiter);
    if (!quote || (quote === 'open' && !isWhole)) continue;
    if (quote === 'open' && !isLast && parsed.rest.length < MAX_RECORD_CHARS) break;
    parsed.rows.push({ line: parsed.line++, fault: BROKEN_QUOTE });
    parsed.rest = parsed.rest.slice(endOfLine(parsed.rest, 0));
    reach = 1;
  }
  return parsed;
}

export async function* csvRows(chunks: AsyncIterable<string>, delimiter: string): AsyncIterable<TableRow | BadRow> {
  let parsed: Parsed = { rows: [], rest: '', line: 1 };
  for await (const lines of linesOf(chunks)) {
    if (lines.length === 0) continue;
    parsed = parseCsv(`${parsed.rest}${lines.join('\n')}\n`, delimiter, parsed.line, false);
    yield* parsed.rows;
  }
  yield* parseCsv(parsed.rest, delimiter, parsed.line, true).rows;
}
