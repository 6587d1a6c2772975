import type { Detail } from '@jobfleet/core';
import { sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { rederiveJobs } from '../jobs/index.ts';
import { recordset } from '../set-based.ts';

export async function saveDetails(tx: Db, details: { postingId: number; detail: Detail }[]): Promise<void> {
  if (details.length === 0) return;
  await tx.execute(sql`
    update jobfleet.postings p set detail = d.detail, detail_at = now()
    from ${recordset(details, 'd', '"postingId" bigint, detail json')} where p.id = d."postingId"`);
  await rederiveJobs(
    tx,
    details.map(({ postingId }) => postingId),
  );
}
