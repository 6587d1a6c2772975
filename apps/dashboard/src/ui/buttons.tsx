import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCanWrite } from '../api/session.ts';

interface ActProps {
  onClick(): void;
  icon?: LucideIcon;
  /** Given for a button that shows only its icon. */
  name?: string;
  primary?: boolean;
  busy?: boolean;
  /** For what cannot simply be undone: the button first turns into this question. */
  confirm?: string;
  children?: ReactNode;
}

/** A button that changes something, and so is off for a read-only token. */
export function Act({ onClick, icon: Icon, name, primary, busy, confirm, children }: ActProps): ReactNode {
  const canWrite = useCanWrite();
  const [asking, setAsking] = useState(false);
  function press(): void {
    setAsking(Boolean(confirm) && !asking);
    if (!confirm || asking) onClick();
  }
  return (
    <button
      type="button"
      className={asking ? 'danger' : primary ? 'primary' : name ? 'icon' : undefined}
      aria-label={asking ? undefined : name}
      title={canWrite ? name : 'This token is read-only'}
      disabled={busy || !canWrite}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {Icon && <Icon />}
      {asking ? confirm : children}
    </button>
  );
}

export function More({
  of,
}: {
  of: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
}): ReactNode {
  if (!of.hasNextPage) return null;
  return (
    <button type="button" className="more" onClick={() => of.isFetchingNextPage || of.fetchNextPage()}>
      {of.isFetchingNextPage ? 'Loading…' : 'Show more'}
    </button>
  );
}
