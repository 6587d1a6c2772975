export type Cell = string | number | boolean | null;

export type ColumnType = 'number' | 'boolean' | 'date' | 'instant';

export interface Column<T> {
  name: string;
  value(record: T): Cell;
  /** Never shortened to fit a terminal: for ids and other text that is useless in part. */
  whole?: boolean;
  /** For the formats that have types; text otherwise. A date or an instant is ISO 8601 text in its cell. */
  type?: ColumnType;
}

/** How records of one kind are laid out. JSON needs no view: it has the records as they are. */
export interface View<T> {
  /** For a person, the most important first: a narrow terminal loses columns from the right. */
  table: Column<T>[];
  /** For a spreadsheet. */
  flat: Column<T>[];
  /** Said on standard error in place of a table with no rows. */
  empty?: string;
}

export type Records<T> = AsyncIterable<T> | Iterable<T>;

type CellKey<T> = { [Key in keyof T & string]: T[Key] extends Cell ? Key : never }[keyof T & string];

/** Columns that show the fields of the same names. */
export function fields<T>(...names: CellKey<T>[]): Column<T>[] {
  return names.map((name) => ({ name, value: (record) => record[name] as Cell }));
}

export function typedFields<T>(type: ColumnType, ...names: CellKey<T>[]): Column<T>[] {
  return fields<T>(...names).map((column) => ({ ...column, type }));
}
