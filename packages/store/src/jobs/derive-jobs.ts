import { isDeepStrictEqual } from 'node:util';
import { clusterPostings } from '@jobfleet/normalize/match/index';
import type { Db } from '../db.ts';
import { jobs } from '../schema/index.ts';
import { among } from '../set-based.ts';
import { composeJob, type JobRow } from './compose-job.ts';
import { describeChanges, type Outcome } from './describe-changes.ts';
import { gatherNeighbours } from './gather-neighbours.ts';
import { type Member, type Seed, seedsOf } from './members.ts';
import { type ChangedPosting, loadChanged, loadPostings } from './posting.ts';
import { type ReadPosting, readPostings } from './read-postings.ts';
import { type Derived, writeDerived } from './write-derived.ts';

export interface DeriveCounts {
  /** Jobs that are new. */
  opened: number;
  /** Postings that joined another's job. */
  merged: number;
}

/** Postings held in memory at once, with their descriptions. */
export const BATCH = 500;

/** The postings of one job, oldest first. */
type Group = [Member, ...Member[]];

/** Matches the seeds. Gives the jobs that must be composed again, and the postings whose job or reason changed. */
async function regroup(tx: Db, seeds: Seed[]): Promise<{ groups: Group[]; moves: Derived['moves'] }> {
  const { members, crowded } = await gatherNeighbours(tx, seeds);
  const byId = new Map(members.map((member) => [member.id, member]));
  const memberOf = ({ id }: { id: number }): Member => byId.get(id) as Member;
  const clusters = clusterPostings(members, crowded);
  // A job's oldest posting keeps no reason, so a copy that joins it writes no row that another harvest may hold.
  const moves = clusters
    .flatMap((cluster) =>
      cluster.map(({ id, reason }, at) => ({ id, jobId: cluster[0]?.id ?? id, reason: at > 0 ? reason : null })),
    )
    .filter((move) => move.jobId !== (memberOf(move).jobId ?? move.id) || move.reason !== memberOf(move).reason);

  const touchedJobs = new Set([...seeds, ...moves.map(memberOf)].map(({ id, jobId }) => jobId ?? id));
  const withdrawn = new Set(seeds.filter((seed) => seed.withdrawn).map(({ id }) => id));
  const groups = clusters
    .map((cluster) => cluster.map(memberOf) as Group)
    .filter((group) => !withdrawn.has(group[0].id) && group.some(({ id, jobId }) => touchedJobs.has(jobId ?? id)));
  return { groups, moves };
}

async function composeJobs(tx: Db, groups: Group[], inHand: ReadPosting[]): Promise<Outcome[]> {
  const read = new Map(inHand.map((posting) => [posting.id, posting]));
  const missing = groups.flat().flatMap(({ id }) => (read.has(id) ? [] : [id]));
  for (const posting of await readPostings(tx, await loadPostings(tx, missing))) read.set(posting.id, posting);
  return groups.map((members) => {
    const postings = members.map(({ id }) => read.get(id) as ReadPosting);
    return { members, job: composeJob(members[0].id, postings, members[0].firstHarvest) };
  });
}

async function loadJobs(tx: Db, members: Member[]): Promise<Map<number, JobRow>> {
  const ids = new Set(members.flatMap(({ jobId }) => jobId ?? []));
  const rows =
    ids.size > 0
      ? await tx
          .select()
          .from(jobs)
          .where(among(jobs.id, [...ids]))
      : [];
  return new Map(rows.map((job) => [job.id, job]));
}

/**
 * Brings jobs and the change log up to date with postings that `tx` has inserted or changed, and so has locked.
 * Two writers can deadlock here; the caller retries the transaction.
 */
export async function deriveJobs(tx: Db, changed: ChangedPosting[]): Promise<DeriveCounts> {
  const read = await readPostings(tx, changed);
  const seeds = await seedsOf(
    tx,
    read,
    changed.flatMap(({ id, isNew }) => (isNew ? [] : [id])),
  );
  const { groups, moves } = await regroup(tx, seeds);
  const outcomes = await composeJobs(tx, groups, read);
  const before = await loadJobs(tx, [...seeds, ...groups.flat()]);
  const changes = describeChanges(before, outcomes);
  const jobIds = new Set(outcomes.map(({ job }) => job.id));
  await writeDerived(tx, {
    facts: seeds.filter(({ facts, factsBefore }) => !isDeepStrictEqual(facts, factsBefore)),
    moves,
    jobs: outcomes.map(({ job }) => job).filter((job) => !isDeepStrictEqual(job, before.get(job.id))),
    removedJobIds: [...before.keys()].filter((id) => !jobIds.has(id)),
    changes,
  });
  return {
    opened: changes.find(({ kind }) => kind === 'opened')?.jobIds.length ?? 0,
    merged: changes.reduce((sum, { details }) => sum + (details?.absorbed?.length ?? 0), 0),
  };
}

/** The same for stored postings: closed, reopened or withdrawn ones, or those whose source was edited. */
export async function rederiveJobs(tx: Db, postingIds: number[]): Promise<DeriveCounts> {
  const total = { opened: 0, merged: 0 };
  const ids = [...new Set(postingIds)].sort((a, b) => a - b);
  for (let at = 0; at < ids.length; at += BATCH) {
    const { opened, merged } = await deriveJobs(tx, await loadChanged(tx, ids.slice(at, at + BATCH)));
    total.opened += opened;
    total.merged += merged;
  }
  return total;
}
