import type { Db } from '../db.ts';
import { runs } from '../schema/index.ts';
import { among } from '../set-based.ts';

/** The sources that these runs belong to now, which may not be those that they began with. */
export async function sourcesOfRuns(db: Db, runIds: number[]): Promise<number[]> {
  const rows = await db.selectDistinct({ id: runs.sourceId }).from(runs).where(among(runs.id, runIds));
  return rows.map(({ id }) => id);
}
