import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { Status, When } from '../ui/bits.tsx';
import { Notice } from '../ui/states.tsx';
import { figure, label } from '../ui/words.ts';

const SHOWN = 8;

export function Card({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card stack" aria-label={title}>
      <div className="card-head">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

function Entries({ entries }: { entries: [name: string, state: ReactNode][] }): ReactNode {
  return (
    <ul className="entries">
      {entries.slice(0, SHOWN).map(([name, state]) => (
        <li key={name}>
          <span>{name}</span>
          {state}
        </li>
      ))}
      {entries.length > SHOWN && <li className="quiet">and {figure(entries.length - SHOWN)} more</li>}
    </ul>
  );
}

export function FleetCards({
  overview: { pages, processes, breakers },
}: {
  overview: Output<'GET /overview'>;
}): ReactNode {
  const working = processes.some(({ roles }) => roles.includes('worker'));
  return (
    <div className="columns">
      <Card title="Pages in the queue">
        <Entries
          entries={[
            ['Waiting their turn', figure(pages.pending)],
            ['Queued', figure(pages.queued)],
            ['Being read', figure(pages.leased)],
          ]}
        />
      </Card>
      <Card title="Workers">
        {!working && (
          <Notice tone="warn">No worker is running, so nothing is read. Start one with: jobfleet worker</Notice>
        )}
        {processes.length > 0 && (
          <Entries
            entries={processes.map(({ roles, host, pid, startedAt, id }) => [
              `${label(roles.join(', '))} on ${host} (${pid})`,
              <span key={id} className="quiet since" title="Started">
                <When at={startedAt} />
              </span>,
            ])}
          />
        )}
      </Card>
      <Card title="Breakers">
        {breakers.length === 0 ? (
          <p className="quiet">All are closed: no host or service is failing.</p>
        ) : (
          <Entries
            entries={breakers.map(({ name, phase }) => [
              name,
              <Status key={name} of={phase} tone={phase === 'open' ? 'bad' : 'warn'} />,
            ])}
          />
        )}
      </Card>
    </div>
  );
}
