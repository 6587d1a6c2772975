import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useKey } from './use-key.ts';

interface PageProps {
  title: string;
  tools?: ReactNode;
  /** Shown beside the page, or over it on a narrow screen. */
  pane?: ReactNode;
  children: ReactNode;
}

export function Page({ title, tools, pane, children }: PageProps): ReactNode {
  return (
    <main className="page" id="content" tabIndex={-1}>
      <title>{`${title} · jobfleet`}</title>
      <header className="page-head">
        <h1>{title}</h1>
        {tools}
      </header>
      <div className="page-body">
        {children}
        {pane}
      </div>
    </main>
  );
}

/** Escape closes it, and the focus goes back to where it was. */
export function Pane({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }): ReactNode {
  const pane = useRef<HTMLElement>(null);
  useKey(['Escape'], onClose);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    pane.current?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <section className="pane" aria-label={title} ref={pane} tabIndex={-1}>
      <button type="button" className="icon close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
      {children}
    </section>
  );
}

/** Names and values; a name with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
