import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { Listing } from './encoder.ts';
import type { Cell, ColumnType } from './view.ts';

const DAY_MS = 86_400_000;
/** A row group is built in memory, so it ends when its text is about this long. */
const GROUP_LENGTH = 4_000_000;
const CELL_OVERHEAD = 8;

const TYPES: Record<ColumnType | 'text', { element: Partial<SchemaElement>; convert(cell: Cell): unknown }> = {
  text: { element: { type: 'BYTE_ARRAY', converted_type: 'UTF8' }, convert: String },
  number: { element: { type: 'DOUBLE' }, convert: Number },
  boolean: { element: { type: 'BOOLEAN' }, convert: Boolean },
  date: { element: { type: 'INT32', converted_type: 'DATE' }, convert: (cell) => Date.parse(String(cell)) / DAY_MS },
  instant: {
    element: {
      type: 'INT64',
      converted_type: 'TIMESTAMP_MILLIS',
      logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
    },
    convert: (cell) => new Date(String(cell)),
  },
};

export async function* encodeParquet<T>({ batches, view: { flat } }: Listing<T>): AsyncIterable<Uint8Array> {
  const columns = flat.map((column) => ({ ...column, ...TYPES[column.type ?? 'text'], data: [] as unknown[] }));
  const writer = new ByteWriter();
  const file = new ParquetWriter({
    writer,
    schema: [
      { name: 'root', num_children: columns.length },
      ...columns.map(({ name, element }) => ({ name, repetition_type: 'OPTIONAL' as const, ...element })),
    ],
  });
  function writeGroup(): void {
    // Statistics of text would keep two values of each group, whole descriptions among them, until the file ends.
    const columnData = columns.map(({ name, type, data }) => ({
      name,
      data: data.splice(0),
      statistics: !!type,
      offsetIndex: false,
    }));
    file.write({ columnData, rowGroupSize: GROUP_LENGTH });
  }
  function takeBytes(): Uint8Array {
    const bytes = new Uint8Array(writer.getBuffer());
    writer.index = 0;
    return bytes;
  }

  let length = 0;
  for await (const batch of batches) {
    for (const { value, convert, data } of columns) {
      for (const cell of batch.map(value)) {
        data.push(cell === null ? null : convert(cell));
        length += CELL_OVERHEAD + (typeof cell === 'string' ? cell.length : 0);
      }
    }
    if (length < GROUP_LENGTH) continue;
    length = 0;
    writeGroup();
    yield takeBytes();
  }
  writeGroup();
  file.finish();
  yield takeBytes();
}
