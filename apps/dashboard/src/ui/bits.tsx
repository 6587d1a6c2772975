import type { ReactNode } from 'react';
import { fromNow, label } from './words.ts';

const TONES: Record<string, string> = {
  complete: 'good',
  ok: 'good',
  open: 'good',
  running: 'busy',
  partial: 'warn',
  stale: 'warn',
  awaiting_human: 'warn',
  halted: 'bad',
  failed: 'bad',
  rejected: 'bad',
};
const NAMES: Record<string, string> = { awaiting_human: 'Needs a person', ok: 'Healthy' };

export function Status({ of, tone = TONES[of] ?? '' }: { of: string; tone?: string }): ReactNode {
  return <span className={`status ${tone}`}>{NAMES[of] ?? label(of)}</span>;
}

export function When({ at }: { at: string | null }): ReactNode {
  if (!at) return null;
  return (
    <time dateTime={at} title={at.includes('T') ? new Date(at).toLocaleString() : at}>
      {fromNow(at)}
    </time>
  );
}

/** An address from a site. Only http and https are links; anything else stays text. */
export function Outside({
  href,
  className,
  children,
}: {
  href?: string | null;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  if (!href || !/^https?:\/\//i.test(href)) return <span>{children ?? href}</span>;
  return (
    <a href={href} className={className} target="_blank" rel="noopener noreferrer">
      {children ?? href}
    </a>
  );
}

/** Text that keeps its spacing, and can be scrolled with the keyboard. */
export function Code({ name, children }: { name: string; children: string }): ReactNode {
  return (
    <textarea
      className="code"
      aria-label={name}
      readOnly
      value={children}
      rows={Math.min(16, children.split('\n').length + 1)}
    />
  );
}
