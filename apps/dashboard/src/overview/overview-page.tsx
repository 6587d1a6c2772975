import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/hooks.ts';
import { RunTable } from '../runs/run-table.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { figure } from '../ui/words.ts';
import { Card, FleetCards } from './fleet-cards.tsx';
import { HistoryChart } from './history-chart.tsx';

const SPANS = [7, 30, 90];
const SHOWN_RUNS = 6;
/** Queues, workers and breakers change without an event. */
const REFRESH_MS = 5000;

function Figures({ figures }: { figures: Record<string, number | undefined> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name} className="card">
          <dt>{name}</dt>
          <dd>{value === undefined ? '…' : figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Attention({ attention: { total, runs } }: Pick<Output<'GET /overview'>, 'attention'>): ReactNode {
  return (
    <Card title="Needs a person" tools={total > SHOWN_RUNS && <Link href="/runs?show=short">All {figure(total)}</Link>}>
      {total === 0 ? (
        <p className="quiet">Nothing: no source has stopped short.</p>
      ) : (
        <RunTable name="Runs that stopped short" runs={runs.slice(0, SHOWN_RUNS)} />
      )}
    </Card>
  );
}

export function OverviewPage(): ReactNode {
  const [params] = useSearchParams();
  const days = SPANS.find((span) => String(span) === params.get('days')) ?? 30;
  const history = useRead('GET /overview/history', { days });
  const spans = (
    <nav className="tabs" aria-label="Span of time">
      {SPANS.map((span) => (
        <Link key={span} href={`/overview?days=${span}`} aria-current={span === days}>
          {span} days
        </Link>
      ))}
    </nav>
  );
  return (
    <Page title="Overview">
      <div className="content stack">
        <Loaded query={useRead('GET /overview', {}, REFRESH_MS)}>
          {(overview) => (
            <>
              <Figures
                figures={{
                  'Open jobs': history.data?.days.at(-1)?.open,
                  Sources: overview.sources,
                  'Running now': overview.runningRuns,
                  'Stale sources': overview.staleSources,
                }}
              />
              <Card title="Jobs opened and closed" tools={spans}>
                <Loaded query={history}>{(answer) => <HistoryChart days={answer.days} />}</Loaded>
              </Card>
              <Attention attention={overview.attention} />
              <FleetCards overview={overview} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
