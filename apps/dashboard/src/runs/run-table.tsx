import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { Status, When } from '../ui/bits.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { counted, figure } from '../ui/words.ts';

export type Run = Output<'GET /runs'>['runs'][number];

/** Against the claimed total while the list is read; with no known end otherwise. */
export function RunProgress({ run: { rows, claimedTotal, pages, detailPages } }: { run: Run }): ReactNode {
  const measured = claimedTotal !== null && rows < claimedTotal;
  return (
    <span className="progress">
      <progress aria-label="Progress" max={claimedTotal ?? undefined} value={measured ? rows : undefined} />
      {counted(pages + detailPages, 'page')} read
    </span>
  );
}

const COLUMNS: Column<Run>[] = [
  {
    name: 'Source',
    kind: 'main',
    cell: (run) => (
      <>
        <Link href={`/runs/${run.id}${location.pathname.startsWith('/runs') ? location.search : ''}`} className="name">
          {run.source}
        </Link>
        <span className="quiet">{run.message ?? <RunProgress run={run} />}</span>
      </>
    ),
  },
  { name: 'Status', cell: ({ status }) => <Status of={status} /> },
  { name: 'Via', kind: 'minor', cell: ({ via }) => via && <span className="mark">{via}</span> },
  { name: 'Found', kind: 'number', cell: ({ rows }) => figure(rows) },
  { name: 'New', kind: 'number minor', cell: ({ added }) => figure(added) },
  { name: 'Closed', kind: 'number minor', cell: ({ closed }) => figure(closed) },
  { name: 'Started', kind: 'number minor', cell: ({ startedAt }) => <When at={startedAt} /> },
];

export function RunTable({ name, runs, selected }: { name: string; runs: Run[]; selected?: string }): ReactNode {
  return <Table name={name} columns={COLUMNS} rows={runs} keyOf={({ id }) => id} selected={selected} />;
}
