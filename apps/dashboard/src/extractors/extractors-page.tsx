import { Pin, ScanSearch, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/hooks.ts';
import { Status } from '../ui/bits.tsx';
import { Narrow } from '../ui/narrow.tsx';
import { Page, Pane } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { figure, label } from '../ui/words.ts';
import { ExtractorDetail } from './extractor-detail.tsx';

type Summary = Output<'GET /extractors'>['extractors'][number];

const COLUMNS: Column<Summary>[] = [
  {
    name: 'Site',
    kind: 'main',
    cell: ({ id, site, pattern, reason, pinned }) => (
      <>
        <Link href={`/extractors/${id}`} className="name">
          {site + pattern} {pinned && <Pin aria-label="Pinned" role="img" />}
        </Link>
        <span className="quiet">{reason}</span>
      </>
    ),
  },
  { name: 'Health', cell: ({ health }) => <Status of={health} /> },
  { name: 'Origin', kind: 'minor', cell: ({ origin }) => label(origin) },
  { name: 'Version', kind: 'number', cell: ({ version }) => version ?? 'none' },
  { name: 'Pages', kind: 'number minor', cell: ({ pages }) => figure(pages) },
  { name: 'Faults', kind: 'number minor', cell: ({ faults }) => figure(faults) },
];

const SHOWN = 200;

function Found({
  extractors,
  words,
  selected,
}: {
  extractors: Summary[];
  words: string;
  selected?: string;
}): ReactNode {
  const wanted = words.trim().toLowerCase();
  const found = extractors.filter(({ site, pattern, health }) => `${site}${pattern} ${health}`.includes(wanted));
  if (found.length === 0) return <Empty icon={SearchX} title="No extractor matches" />;
  return (
    <>
      <Table
        name="Extractors"
        columns={COLUMNS}
        rows={found.slice(0, SHOWN)}
        keyOf={({ id }) => id}
        selected={selected}
      />
      {found.length > SHOWN && (
        <p className="empty">{figure(found.length - SHOWN)} more. Type a site's name to find it.</p>
      )}
    </>
  );
}

export function ExtractorsPage({ id }: { id?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [words, setWords] = useState('');
  const pane = id && (
    <Pane title="Extractor" onClose={() => navigate('/extractors')}>
      <ExtractorDetail key={id} id={id} />
    </Pane>
  );
  return (
    <Page title="Extractors" tools={<Narrow name="Find a site" words={words} onChange={setWords} />} pane={pane}>
      <div className="content flush">
        <Loaded query={useRead('GET /extractors', {})}>
          {({ extractors }) =>
            extractors.length > 0 ? (
              <Found extractors={extractors} words={words} selected={id} />
            ) : (
              <Empty icon={ScanSearch} title="No extractors yet">
                <p>One is learned when a site is first collected. Boards on an applicant tracking system need none.</p>
                <Link href="/sources">Go to the sources</Link>
              </Empty>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
