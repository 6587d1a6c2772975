import type { ReactNode } from 'react';

export interface Column<Row> {
  name: string;
  cell(row: Row): ReactNode;
  /** `main` takes the spare width, `number` is set flush right, and `minor` goes when room is short. */
  kind?: 'main' | 'number' | 'minor' | 'number minor' | 'actions';
}

interface TableProps<Row> {
  name: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf?(row: Row): string;
  selected?: string;
}

export function Table<Row>({ name, columns, rows, keyOf, selected }: TableProps<Row>): ReactNode {
  return (
    <div className="table">
      <table aria-label={name}>
        <thead>
          <tr>
            {columns.map(({ name, kind }) => (
              <th key={name} className={kind} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const key = keyOf?.(row) ?? String(index);
            return (
              <tr key={key} className={key === selected ? 'selected' : undefined}>
                {columns.map(({ name, kind, cell }) => (
                  <td key={name} className={kind}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
