import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

/** Up to two of the companies of a source's jobs: enough to tell an employer's own list from a board of many. */
export async function someCompanies(db: Db, sourceId: number): Promise<string[]> {
  const rows = await query<{ company: string }>(
    db,
    sql`select distinct j.company from jobfleet.postings p join jobfleet.jobs j on j.id = p.job_id
      where p.source_id = ${sourceId} and j.company is not null limit 2`,
  );
  return rows.map(({ company }) => company);
}
