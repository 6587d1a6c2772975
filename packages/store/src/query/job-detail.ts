import type { Job } from '@jobfleet/core';
import type { Db } from '../db.ts';
import { type Explanation, explainJob } from '../jobs/explain-job.ts';
import { getJob } from './load-jobs.ts';

export type JobDetail = Job & Omit<Explanation, 'job'>;

export async function jobDetail(db: Db, id: string | number): Promise<JobDetail> {
  const { postings, history } = await explainJob(db, id);
  return { ...((await getJob(db, id)) as Job), postings, history };
}
