/** Text narrower than this says too little to be worth its column. */
const NARROWEST = 18;

export const COLUMN_GAP = '  ';

export interface Measured {
  width: number;
  whole: boolean;
}

/**
 * The widths at which columns fit in `room`. The widest give way first; when that is not enough,
 * columns are dropped from the right, and the result is shorter than the input.
 */
export function fitColumns(columns: Measured[], room: number): number[] {
  const cappedAt = (cap: number) => columns.map(({ width, whole }) => (whole ? width : Math.min(width, cap)));
  const fits = (widths: number[]) => widths.reduce((sum, width) => sum + COLUMN_GAP.length + width) <= room;
  if (columns.length > 1 && !fits(cappedAt(NARROWEST))) return fitColumns(columns.slice(0, -1), room);
  let cap = room;
  while (cap > NARROWEST && !fits(cappedAt(cap))) cap--;
  return cappedAt(cap);
}
