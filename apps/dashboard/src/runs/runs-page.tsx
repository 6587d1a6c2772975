import type { RunStatus } from '@jobfleet/core';
import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { usePages } from '../api/hooks.ts';
import { More } from '../ui/buttons.tsx';
import { Page, Pane } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { RunDetail } from './run-detail.tsx';
import { RunTable } from './run-table.tsx';

const TABS: Record<string, { name: string; status?: RunStatus[] }> = {
  '': { name: 'All' },
  running: { name: 'Running', status: ['running'] },
  short: { name: 'Stopped short', status: ['partial', 'halted', 'awaiting_human', 'failed'] },
};

export function RunsPage({ id }: { id?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [params] = useSearchParams();
  const show = params.get('show') ?? '';
  const runs = usePages('GET /runs', { status: TABS[show]?.status, sourceId: params.get('source') ?? undefined });

  const tabs = (
    <nav className="tabs" aria-label="Which runs">
      {Object.entries(TABS).map(([key, { name }]) => (
        <Link key={key} href={key ? `/runs?show=${key}` : '/runs'} aria-current={key === show && !params.has('source')}>
          {name}
        </Link>
      ))}
    </nav>
  );
  const pane = id && (
    <Pane title="Run" onClose={() => navigate(`/runs${location.search}`)}>
      <RunDetail key={id} id={id} />
    </Pane>
  );

  return (
    <Page title="Runs" tools={tabs} pane={pane}>
      <div className="content flush">
        <Loaded query={runs}>
          {({ pages }) =>
            pages[0]?.runs.length ? (
              <>
                <RunTable name="Runs" runs={pages.flatMap((page) => page.runs)} selected={id} />
                <More of={runs} />
              </>
            ) : (
              <Empty icon={Activity} title={show ? 'No such runs' : 'Nothing has run yet'}>
                <p>A run is one harvest of one source.</p>
                <Link href="/sources">Go to the sources</Link>
              </Empty>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
