import { kilometresBetween } from './distance.ts';
import type { Entry } from './gazetteer.ts';

/** How much larger and how near a city must be for a place to count as a part of it. */
const PART = { district: { times: 1, kilometres: 35 }, town: { times: 10, kilometres: 12 } };

/** Whether `outer` is a country or region that holds `inner`. */
export function contains(outer: Entry, inner: Entry): boolean {
  if (outer.country !== inner.country || inner.kind === 'country' || outer.kind === 'city') return false;
  if (outer.kind === 'country') return true;
  return outer.regionId === inner.regionId && (inner.kind === 'city' || inner.naming === 'part');
}

/** Whether `part` is a district or an inner suburb of `city`. */
export function isPartOf(part: Entry, city: Entry): boolean {
  if (part.kind !== 'city' || city.kind !== 'city' || part.name === `New ${city.name}`) return false;
  const { times, kilometres } = part.isDistrict ? PART.district : PART.town;
  return city.population > part.population * times && kilometresBetween(part, city) < kilometres;
}
