import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Notice({ tone = 'bad', children }: { tone?: 'bad' | 'warn' | 'good'; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

/** The error of the first of these actions that has one. */
export function Failure({ of }: { of: { error: Error | null }[] }): ReactNode {
  const error = of.find(({ error }) => error)?.error;
  return error && <Notice>{error.message}</Notice>;
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** Shows a query's answer, or that it is on its way, or why it failed. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <div className="loading" role="status" aria-label="Loading" />;
  return (
    <Empty icon={CircleAlert} title="That did not work">
      <p role="alert">{query.error.message}</p>
      <button type="button" onClick={() => query.refetch()}>
        Try again
      </button>
    </Empty>
  );
}
