import { NotFoundError } from '@jobfleet/core';
import { eq } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { jobs, postings } from '../schema/index.ts';
import type { JobRow } from './compose-job.ts';

/** The job that an id leads to now: its own, or that of any of its postings, such as a job that it absorbed. */
export async function findJob(db: Db, id: string | number): Promise<JobRow | null> {
  if (!/^\d{1,15}$/.test(String(id))) return null;
  const [found] = await db
    .select({ job: jobs })
    .from(postings)
    .innerJoin(jobs, eq(jobs.id, postings.jobId))
    .where(eq(postings.id, Number(id)));
  return found?.job ?? null;
}

export async function requireJob(db: Db, id: string | number): Promise<JobRow> {
  const job = await findJob(db, id);
  if (!job) throw new NotFoundError(`There is no job ${JSON.stringify(String(id))}. \`jobfleet jobs\` lists the ids.`);
  return job;
}

/** Oldest first. */
export async function postingIdsOf(db: Db, jobId: number): Promise<number[]> {
  const rows = await db
    .select({ id: postings.id })
    .from(postings)
    .where(eq(postings.jobId, jobId))
    .orderBy(postings.id);
  return rows.map(({ id }) => id);
}
