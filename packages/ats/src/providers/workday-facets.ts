import * as z from 'zod';
import { count, listOf, text } from '../kit/shape.ts';

/** Many tenants report and serve no more than this for one search. */
export const CEILING = 2000;

/** A job has at most one value of each of these, so their counts add up to the true size of a search. */
const PARTITIONS = ['jobFamilyGroup', 'timeType', 'workerSubType'];

const Value = z.object({ id: text, count: count.catch(0) });
/** A value can itself be a facet: locations are grouped so. */
export const Facets = listOf(
  z.object({ facetParameter: text, values: listOf(Value.extend({ facetParameter: text, values: listOf(Value) })) }),
);

export type AppliedFacets = Record<string, string[]>;

interface Facet {
  name: string;
  ids: string[];
  sum: number;
  largest: number;
}

interface Plan {
  /** How many jobs the search has at least. */
  size: number;
  /** Narrower searches to make in its place. */
  parts: AppliedFacets[];
  /** It may hold jobs that neither it nor its parts will serve. */
  capped: boolean;
}

function summarise(name: string, values: z.infer<typeof Value>[]): Facet {
  const used = values.filter((value) => value.count > 0);
  return {
    name,
    ids: used.flatMap(({ id }) => id ?? []),
    sum: used.reduce((sum, value) => sum + value.count, 0),
    largest: used.reduce((largest, value) => Math.max(largest, value.count), 0),
  };
}

/** An applied facet's counts ignore its own filter, so they say nothing of this search. */
function unusedFacets(facets: z.infer<typeof Facets>, applied: AppliedFacets): Facet[] {
  return facets
    .flatMap((facet) => [facet, ...facet.values])
    .flatMap(({ facetParameter: name, values }) => (name && !(name in applied) ? summarise(name, values) : []));
}

/** Decides what to do with a search whose total is exactly the ceiling. */
export function planSearch(facets: z.infer<typeof Facets>, applied: AppliedFacets): Plan {
  const unused = unusedFacets(facets, applied);
  const isPartition = ({ name }: Facet) => PARTITIONS.includes(name);
  const counted = Math.max(0, ...unused.filter(isPartition).map(({ sum }) => sum));
  const size = Math.max(counted, CEILING);
  if (counted === CEILING) return { size, parts: [], capped: false };

  // Best is a facet that misses no job, then one that repeats none, then the one with the smallest parts.
  const missed = ({ sum }: Facet) => Math.max(0, size - sum);
  const [best] = unused
    .filter(({ ids, sum }) => ids.length > 1 && sum > CEILING)
    .sort((a, b) => missed(a) - missed(b) || Number(isPartition(b)) - Number(isPartition(a)) || a.largest - b.largest);
  if (!best) return { size, parts: [], capped: true };
  return { size, parts: best.ids.map((id) => ({ ...applied, [best.name]: [id] })), capped: missed(best) > 0 };
}
