import { mergeDetail } from '@jobfleet/normalize';
import { eq } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { matchFacts, postings, sources } from '../schema/index.ts';
import { among } from '../set-based.ts';
import type { Search } from './find-matches.ts';
import { matchingIds } from './list-jobs.ts';

const SAID = [
  'externalId',
  'title',
  'company',
  'location',
  'workplace',
  'department',
  'employmentType',
  'salary',
  'postedAt',
  'url',
  'description',
] as const;

type Said = Record<(typeof SAID)[number], string | null>;

/** What one source said, in its own words. */
export interface ListedPosting extends Said {
  id: string;
  jobId: string;
  source: string;
  mergeReason: string | null;
  firstHarvest: boolean;
  /** When it said so: the anchor of a relative `postedAt`. */
  seenAt: string;
  firstSeenAt: string;
  lastSeenAt: string;
  closedAt: string | null;
  closeReason: string | null;
}

function toListed(posting: typeof postings.$inferSelect, source: string, firstHarvest: boolean): ListedPosting {
  const row = mergeDetail(posting.row, posting.detail);
  return {
    id: String(posting.id),
    jobId: String(posting.jobId),
    source,
    ...(Object.fromEntries(SAID.map((name) => [name, row[name] ?? null])) as Said),
    mergeReason: posting.mergeReason,
    firstHarvest,
    seenAt: posting.readAt.toISOString(),
    firstSeenAt: posting.firstSeenAt.toISOString(),
    lastSeenAt: posting.lastSeenAt.toISOString(),
    closedAt: posting.closedAt?.toISOString() ?? null,
    closeReason: posting.closeReason,
  };
}

/** Every posting of the matching jobs, with those of one job together. */
export async function* listPostings(db: Db, search: Search): AsyncGenerator<ListedPosting> {
  for await (const ids of matchingIds(db, search)) {
    const rows = await db
      .select({ posting: postings, source: sources.name, firstHarvest: matchFacts.firstHarvest })
      .from(postings)
      .innerJoin(sources, eq(sources.id, postings.sourceId))
      .leftJoin(matchFacts, eq(matchFacts.postingId, postings.id))
      .where(among(postings.jobId, ids))
      .orderBy(postings.id);
    const byJob = new Map(ids.map((id) => [id, [] as ListedPosting[]]));
    for (const { posting, source, firstHarvest } of rows)
      if (posting.closeReason !== 'withdrawn')
        byJob.get(posting.jobId)?.push(toListed(posting, source, firstHarvest ?? false));
    yield* [...byJob.values()].flat();
  }
}
