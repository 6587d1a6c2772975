import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';

export interface LastUse {
  runId: string;
  /** Of that run's source. */
  url: string;
  /** The latest run that halted on this extractor and kept its page. */
  keptRunId: string | null;
}

export async function lastUseOf(db: Db, extractorId: number): Promise<LastUse | null> {
  const [found] = await query<LastUse>(
    db,
    sql`select r.id::text as "runId", s.url,
          (select max(run_id)::text from jobfleet.artefacts join jobfleet.runs on id = run_id
            where extractor_id = ${extractorId}) as "keptRunId"
        from jobfleet.runs r join jobfleet.sources s on s.id = r.source_id
        where r.extractor_id = ${extractorId} order by r.id desc limit 1`,
  );
  return found ?? null;
}
