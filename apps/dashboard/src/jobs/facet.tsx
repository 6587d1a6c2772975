import { type FacetName, type JobFacets, negated } from '@jobfleet/core/job-query';
import { useQuery } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { figure, label, valueText } from '../ui/words.ts';
import type { JobView } from './use-job-view.ts';

const FOLDED = 5;

export function Facet({ name, view, counts }: { name: FacetName; view: JobView; counts: JobFacets }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const chosen = view.params.getAll(name);
  // Values of one filter are alternatives, so once one is chosen the others are counted without it.
  const others = { ...view.query, [name]: undefined };
  const widened = useQuery({
    queryKey: ['GET /jobs/facets', others],
    queryFn: ({ signal }) => call('GET /jobs/facets', others, signal),
    enabled: chosen.length > 0,
    placeholderData: (previous) => previous ?? counts,
  });
  const { facets, estimated } = (chosen.length > 0 && widened.data) || counts;
  const values = facets[name];
  if (values.length === 0) return null;

  return (
    <fieldset className="facet">
      <legend>{label(name)}</legend>
      {values
        .filter(({ value }, index) => unfolded || index < FOLDED || chosen.includes(value))
        .map(({ value, count }) => (
          <div key={value} className="facet-value">
            <label title={valueText(name, value)}>
              <input type="checkbox" checked={chosen.includes(value)} onChange={() => view.toggle(name, value)} />
              <span>{valueText(name, value)}</span>
              <small>{`${estimated ? '~' : ''}${figure(count)}`}</small>
            </label>
            <button
              type="button"
              className="icon"
              aria-label={`Exclude ${valueText(name, value)}`}
              title="Exclude"
              onClick={() => view.toggle(negated(name), value)}
            >
              <Ban />
            </button>
          </div>
        ))}
      {values.length > FOLDED && (
        <button type="button" className="link" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Fewer' : `${values.length - FOLDED} more`}
        </button>
      )}
    </fieldset>
  );
}
