import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useRead } from '../api/hooks.ts';
import { adviceFor } from '../runs/advice.ts';
import { Act } from '../ui/buttons.tsx';
import { Failure } from '../ui/states.tsx';
import { counted, label } from '../ui/words.ts';

/** Failing sources, grouped by cause, to be retried together. */
export function Failures(): ReactNode {
  const failures = useRead('GET /sources/failures', {}).data?.failures;
  const retry = useAction('POST /sources/retry');
  if (!failures?.length) return null;
  return (
    <section className="card stack" aria-label="Failing sources">
      <h2>Failing, by cause</h2>
      <ul className="entries">
        {failures.map(({ cause, count }) => (
          <li key={cause}>
            <div>
              <strong>{label(cause)}</strong> · {counted(count, 'source')}
              <p className="quiet">{adviceFor(cause)}</p>
            </div>
            <Act icon={RefreshCw} busy={retry.isPending} onClick={() => retry.mutate({ cause })}>
              Retry
            </Act>
          </li>
        ))}
      </ul>
      <Failure of={[retry]} />
    </section>
  );
}
