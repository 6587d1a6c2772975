import { Globe, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePages } from '../api/hooks.ts';
import { useCanWrite } from '../api/session.ts';
import { More } from '../ui/buttons.tsx';
import { Narrow } from '../ui/narrow.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { AddSource } from './add-source.tsx';
import { Failures } from './failures.tsx';
import { SourceTable } from './source-table.tsx';

export function SourcesPage(): ReactNode {
  const [words, setWords] = useState('');
  const found = usePages('GET /sources', { q: words.trim(), limit: 100 });
  const canWrite = useCanWrite();
  const none = words ? (
    <Empty icon={SearchX} title="No source matches" />
  ) : (
    <Empty icon={Globe} title="No sources yet">
      <p>A source is a careers page, a job board, or an employer's board on Greenhouse, Lever, Workday and the like.</p>
    </Empty>
  );
  return (
    <Page title="Sources" tools={<Narrow name="Find a source" words={words} onChange={setWords} />}>
      <div className="content stack">
        {canWrite && <AddSource />}
        <Failures />
        <Loaded query={found}>
          {({ pages }) =>
            pages[0]?.sources.length ? <SourceTable sources={pages.flatMap(({ sources }) => sources)} /> : none
          }
        </Loaded>
        <More of={found} />
      </div>
    </Page>
  );
}
