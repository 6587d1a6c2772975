import { Eraser, Pin, PinOff, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '../api/client.ts';
import { useAction, useRead } from '../api/hooks.ts';
import { Status, When } from '../ui/bits.tsx';
import { Act } from '../ui/buttons.tsx';
import { Failure, Loaded, Notice } from '../ui/states.tsx';
import { counted, label } from '../ui/words.ts';
import { Editor } from './editor.tsx';
import { Fault } from './fault.tsx';

type Extractor = Output<'GET /extractors/:id'>;

function Differences({ id, to }: { id: string; to: number }): ReactNode {
  return (
    <Loaded query={useRead('GET /extractors/:id/diff', { id, to })}>
      {({ differences }) => (
        <dl className="differences">
          {differences.map(({ path, before, after }) => (
            <div key={path}>
              <dt>{path}</dt>
              <dd>
                {before !== null && <del>− {JSON.stringify(before)}</del>}
                {after !== null && <ins>+ {JSON.stringify(after)}</ins>}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Loaded>
  );
}

function Versions({
  extractor,
  shown,
  onShow,
}: {
  extractor: Extractor;
  shown: number;
  onShow(version: number): void;
}): ReactNode {
  const { id, version: current, versions } = extractor;
  const rollBack = useAction('POST /extractors/:id/rollback');
  return (
    <>
      <ul className="entries">
        {versions.toReversed().map(({ version, origin, reason, rejected, pages, createdAt }) => (
          <li key={version} className={version === shown ? 'selected' : undefined}>
            <div>
              <button type="button" className="link" aria-pressed={version === shown} onClick={() => onShow(version)}>
                Version {version}
              </button>{' '}
              {version === current && <Status of="current" tone="good" />} {rejected && <Status of="rejected" />}
              <p>{reason}</p>
              <p className="quiet">
                {label(origin)} · {counted(pages, 'page')} · <When at={createdAt} />
              </p>
            </div>
            {version !== current && (
              <Act
                icon={Undo2}
                confirm="Withdraw what later ones wrote?"
                busy={rollBack.isPending}
                onClick={() => rollBack.mutate({ id, to: version })}
              >
                {version < (current ?? 0) ? 'Roll back to this' : 'Restore'}
              </Act>
            )}
          </li>
        ))}
      </ul>
      <Failure of={[rollBack]} />
      {rollBack.data && (
        <Notice tone="good">
          Version {rollBack.data.version} is current, and {counted(rollBack.data.withdrawn, 'posting')} withdrawn.
        </Notice>
      )}
    </>
  );
}

function History({ extractor }: { extractor: Extractor }): ReactNode {
  const { id, site, pattern, pinned, health, versions, lastUse } = extractor;
  const [chosen, setChosen] = useState<number>();
  const pin = useAction('PATCH /extractors/:id');
  const forget = useAction('POST /extractors/:id/forget');
  const { version, document, lastFault } = versions[
    (chosen ?? extractor.version ?? versions.length) - 1
  ] as Extractor['versions'][number];
  return (
    <>
      <h2>{site + pattern}</h2>
      <div className="row">
        <Status of={health} />
        <Act icon={pinned ? PinOff : Pin} onClick={() => pin.mutate({ id, pinned: !pinned })}>
          {pinned ? 'Unpin' : 'Pin'}
        </Act>
        <Act icon={Eraser} confirm="Learn it anew on its next run?" onClick={() => forget.mutate({ id })}>
          Learn anew
        </Act>
      </div>
      <Failure of={[pin, forget]} />
      {extractor.version === null && <Notice tone="warn">The site will be learned anew on its next run.</Notice>}
      <h3>Versions</h3>
      <Versions extractor={extractor} shown={version} onShow={setChosen} />
      {lastFault && (
        <>
          <h3>The check that version {version} last failed</h3>
          <Fault fault={lastFault} />
        </>
      )}
      {version > 1 && (
        <>
          <h3>What version {version} changed</h3>
          <Differences id={id} to={version} />
        </>
      )}
      <h3>Edit version {version}</h3>
      <Editor key={version} id={id} document={document} kept={Boolean(lastUse?.keptRunId)} />
    </>
  );
}

export function ExtractorDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useRead('GET /extractors/:id', { id })}>{(extractor) => <History extractor={extractor} />}</Loaded>
  );
}
