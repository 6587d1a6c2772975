import type { Job } from '@jobfleet/core';
import { and, gt, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import type { JobRow } from '../jobs/index.ts';
import { jobs } from '../schema/index.ts';
import { among } from '../set-based.ts';

export interface JobQuery {
  /** Each must occur in the title, the company or the location. */
  words?: string[];
  status?: 'open' | 'closed' | 'all';
  sourceIds?: number[];
  limit?: number;
}

const BATCH = 1000;
const STATUS = { open: isNull(jobs.closedAt), closed: isNotNull(jobs.closedAt), all: undefined };

function toJob({ job, lastSeenAt }: { job: JobRow; lastSeenAt: Date }): Job {
  const { salaryMin: min, salaryMax: max, salaryCurrency: currency, salaryPeriod: period, salaryText: text } = job;
  return {
    id: String(job.id),
    title: job.title,
    company: job.company,
    location: job.location,
    places: job.places,
    workplace: job.workplace,
    department: job.department,
    employmentType: job.employmentType,
    salary: (min ?? max) === null ? null : { min, max, currency, period, text },
    postedAt: job.postedAt,
    expiresAt: job.expiresAt,
    language: job.language,
    url: job.url,
    applyUrl: job.applyUrl,
    description: job.description,
    tags: job.tags,
    status: job.closedAt ? 'closed' : 'open',
    firstSeenAt: job.firstSeenAt.toISOString(),
    lastSeenAt: lastSeenAt.toISOString(),
    closedAt: job.closedAt?.toISOString() ?? null,
    sources: job.sources,
  };
}

function conditionsOf({ words = [], status = 'open', sourceIds }: JobQuery): SQL | undefined {
  return and(
    STATUS[status],
    ...words.map((word) => sql`strpos(lower(concat_ws(' ', title, company, location)), lower(${word})) > 0`),
    sourceIds &&
      sql`exists (select from jobfleet.postings p where p.job_id = jobs.id and ${among(sql`p.source_id`, sourceIds)})`,
  );
}

/** Oldest first, a batch at a time. */
export async function* listJobs(db: Db, query: JobQuery = {}): AsyncGenerator<Job> {
  const lastSeenAt = sql`(select max(last_seen_at) from jobfleet.postings p where p.job_id = jobs.id)`.mapWith(
    jobs.firstSeenAt,
  );
  let after = 0;
  for (let left = query.limit ?? Infinity; left > 0; left -= BATCH) {
    const batch = await db
      .select({ job: jobs, lastSeenAt })
      .from(jobs)
      .where(and(gt(jobs.id, after), conditionsOf(query)))
      .orderBy(jobs.id)
      .limit(Math.min(left, BATCH));
    yield* batch.map(toJob);
    if (batch.length < BATCH) return;
    after = batch.at(-1)?.job.id ?? after;
  }
}
