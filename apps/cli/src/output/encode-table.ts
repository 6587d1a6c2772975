import type { Listing } from '@jobfleet/export/encoder';
import { terminalText } from '@jobfleet/export/terminal-text';
import type { Cell, Column } from '@jobfleet/export/view';
import stringWidth from 'string-width';
import { COLUMN_GAP, fitColumns } from './fit-columns.ts';

/** Off a terminal nothing is cut, so this keeps one long cell from padding every other row. */
const WIDEST_PADDING = 60;
/** More than any terminal's line holds. Measuring and cutting look no further. */
const LONGEST_MEASURED = 1000;

const graphemes = new Intl.Segmenter();

interface Slot<T> {
  column: Column<T>;
  width: number;
  numeric: boolean;
  cut: boolean;
}

const textOf = (cell: Cell): string => terminalText(String(cell ?? ''));
const widthOf = (text: string): number => stringWidth(text.slice(0, LONGEST_MEASURED));
/** `postedAt` is headed POSTED AT. */
const headingOf = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toUpperCase();

function shorten(text: string, width: number): string {
  let [kept, room] = ['', width - 1];
  for (const { segment } of graphemes.segment(text.slice(0, LONGEST_MEASURED))) {
    room -= stringWidth(segment);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept}…`;
}

function layOut<T>(columns: Column<T>[], sample: T[], room: number | undefined): Slot<T>[] {
  const measured = columns.map((column) => {
    const cells = sample.map((record) => column.value(record));
    const numeric = cells.some((cell) => typeof cell === 'number');
    const width = Math.max(...[headingOf(column.name), ...cells].map((cell) => widthOf(textOf(cell))));
    return { column, width, numeric, whole: column.whole ?? numeric };
  });
  if (!room) return measured.map((slot) => ({ ...slot, width: Math.min(slot.width, WIDEST_PADDING), cut: false }));
  const widths = fitColumns(measured, room);
  return measured.slice(0, widths.length).map((slot, at) => ({ ...slot, width: widths[at] ?? 0, cut: !slot.whole }));
}

function renderCell<T>(cell: Cell, { width, numeric, cut }: Slot<T>): string {
  const full = textOf(cell);
  const text = cut && (full.length > LONGEST_MEASURED || widthOf(full) > width) ? shorten(full, width) : full;
  const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
  return numeric ? padding + text : text + padding;
}

function renderLine<T>(slots: Slot<T>[], cellOf: (column: Column<T>) => Cell): string {
  const cells = slots.map((slot) => renderCell(cellOf(slot.column), slot));
  return `${cells.join(COLUMN_GAP).trimEnd()}\n`;
}

/** Columns are sized on the first batch, so that a table of any length starts at once and takes no more memory. */
export async function* encodeTable<T>({ batches, view, width }: Listing<T>): AsyncIterable<string> {
  let slots: Slot<T>[] = [];
  for await (const batch of batches) {
    if (slots.length === 0) {
      slots = layOut(view.table, batch, width);
      yield renderLine(slots, (column) => headingOf(column.name));
    }
    yield batch.map((record) => renderLine(slots, (column) => column.value(record))).join('');
  }
}
