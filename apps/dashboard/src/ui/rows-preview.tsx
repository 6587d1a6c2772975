import type { ReactNode } from 'react';
import { Outside } from './bits.tsx';
import { type Column, Table } from './table.tsx';

interface PreviewRow {
  title: string;
  url?: string | null;
  company?: string | null;
  location?: string | null;
}

const SHOWN = 8;

const COLUMNS: Column<PreviewRow>[] = [
  { name: 'Title', kind: 'main', cell: ({ title, url }) => <Outside href={url}>{title}</Outside> },
  { name: 'Location', cell: ({ location }) => location },
  { name: 'Company', kind: 'minor', cell: ({ company }) => company },
];

/** The first rows that a page gives. */
export function RowsPreview({ name, rows }: { name: string; rows: PreviewRow[] }): ReactNode {
  return rows.length > 0 && <Table name={name} columns={COLUMNS} rows={rows.slice(0, SHOWN)} />;
}
