import { UsageError } from '@jobfleet/core';
import { type Coordinates, findCity } from '@jobfleet/normalize';
import { type SQL, sql } from 'drizzle-orm';
import { anyOf, key } from './terms.ts';

const POINT = /^(-?\d{1,2}(?:\.\d+)?) ?, ?(-?\d{1,3}(?:\.\d+)?)$/;
const KM_PER_DEGREE = 111.195;
/** Past this the cells narrow the search too little to be worth asking for. */
const MOST_CELLS = 100;

export function centreOf(typed: string): Coordinates {
  const [latitude = Number.NaN, longitude = Number.NaN] = POINT.exec(typed)?.slice(1).map(Number) ?? [];
  const centre = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : findCity(typed);
  if (centre) return centre;
  throw new UsageError(`No city ${JSON.stringify(typed)} is known. Name a larger one, or give "latitude,longitude".`);
}

/** The square of one degree that a point lies in. */
export const cellKey = ({ latitude, longitude }: Coordinates): string =>
  key('cell', `${Math.floor(latitude)},${(Math.floor(longitude) + 360) % 360}`);

function degreesAround(centre: number, reach: number): number[] {
  const first = Math.floor(centre - reach);
  return Array.from({ length: Math.floor(centre + reach) - first + 1 }, (_, step) => first + step);
}

/** A tsquery for the cells that the circles touch, or null if they are too many. */
export function cellsAround(centres: Coordinates[], km: number): string | null {
  const tall = km / KM_PER_DEGREE;
  const cells: string[] = [];
  for (const centre of centres) {
    const wide = tall / Math.cos((Math.min(90, Math.abs(centre.latitude) + tall) * Math.PI) / 180);
    if (cells.length + (2 * tall + 1) * (2 * wide + 1) > MOST_CELLS) return null;
    for (const latitude of degreesAround(centre.latitude, tall))
      for (const longitude of degreesAround(centre.longitude, wide)) cells.push(cellKey({ latitude, longitude }));
  }
  return anyOf(cells);
}

/** One of the job's places is within `km` of one of the centres, by the haversine formula. */
export function isWithin(centres: Coordinates[], km: number): SQL {
  const limit = Math.sin((Math.min(180, km / KM_PER_DEGREE) * Math.PI) / 360) ** 2;
  const circles = centres.map(
    ({ latitude, longitude }) => sql`sind((lat - ${latitude}) / 2) ^ 2
      + cosd(lat) * cosd(${latitude}) * sind((lon - ${longitude}) / 2) ^ 2 <= ${limit}`,
  );
  return sql`exists (select from unnest(latitudes, longitudes) as place(lat, lon) where ${sql.join(circles, sql` or `)})`;
}
