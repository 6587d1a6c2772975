import { type Options, stringify } from 'csv-stringify/sync';
import type { Encoder } from './encoder.ts';
import { fitCell } from './fit-cell.ts';
import { terminalLines } from './terminal-text.ts';
import type { Cell } from './view.ts';

const DIALECT: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // Spreadsheets may split on any of these, whatever our delimiter is, and a split could bare a formula.
  quoted_match: /[,;\t\n]/,
  cast: { boolean: String },
};

/** For a `spreadsheet`, the text starts with a byte order mark and long cells are cut. */
export function csvEncoder({ delimiter = ',', spreadsheet = false } = {}): Encoder {
  function safeCell(cell: Cell): Cell {
    if (typeof cell !== 'string') return cell;
    // Trimmed, because a formula is looked for in the first character alone and some spreadsheets skip spaces.
    const text = terminalLines(cell).trim();
    return spreadsheet ? fitCell(text) : text;
  }
  const encode = (rows: Cell[][]) =>
    stringify(
      rows.map((row) => row.map(safeCell)),
      { ...DIALECT, delimiter },
    );

  return async function* ({ batches, view: { flat } }) {
    // The heading waits for the first records, so that a query that fails prints nothing.
    let heading = (spreadsheet ? '\ufeff' : '') + encode([flat.map((column) => column.name)]);
    for await (const batch of batches) {
      yield heading + encode(batch.map((record) => flat.map((column) => column.value(record))));
      heading = '';
    }
    if (heading) yield heading;
  };
}
