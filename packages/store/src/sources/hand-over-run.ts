import { and, eq, ne, or, sql } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { UNFINISHED, WORKABLE } from '../runs/conditions.ts';
import { lockUnfinishedRun } from '../runs/end-run.ts';
import { lockForNewRuns } from '../runs/open-runs.ts';
import { moveSchedule } from '../schedules/save-schedules.ts';
import { postings, runs, sourceAliases, sources } from '../schema/index.ts';
import { ensureSources, type NewSource, type Source } from './ensure-sources.ts';
import { moveImportsAside } from './import-sources.ts';
import { labelSources } from './label-sources.ts';
import { rederiveSources } from './rederive-sources.ts';
import { someCompanies } from './some-companies.ts';

/** The source that a run has found its way to. */
export interface Destination extends NewSource {
  shownAt?: string;
  statedCompany?: string;
}

/** The destination's own unfinished run. */
export interface Rival {
  id: number;
  workable: boolean;
}

/** The name of a site or a company goes on leading to its list. That of a board means that board alone. */
async function leaveSignpost(tx: Db, from: Source, sourceId: number): Promise<void> {
  await tx.update(sourceAliases).set({ sourceId }).where(eq(sourceAliases.sourceId, from.id));
  if (from.kind !== 'ats') await tx.insert(sourceAliases).values({ alias: from.name, sourceId }).onConflictDoNothing();
}

async function succeed(tx: Db, runId: number, from: Source, to: Source, isEmpty: boolean): Promise<void> {
  // A new board that names no company is that of the company that all the old jobs have.
  const companies = await someCompanies(tx, from.id);
  const labels = {
    company: to.company ?? from.company,
    statedCompany: to.statedCompany ?? (companies.length === 1 ? companies[0] : undefined),
    listId: to.listId ?? from.listId,
    tags: [...new Set([...to.tags, ...from.tags])].sort(),
  };
  await labelSources(tx, [{ source: to, labels }]);
  await leaveSignpost(tx, from, to.id);
  await moveSchedule(tx, from, to);
  await tx
    .update(runs)
    .set({ sourceId: to.id, previousRunId: sql`(select max(id) from jobfleet.runs where source_id = ${to.id})` })
    .where(eq(runs.id, runId));
  await tx
    .update(sources)
    .set({ successorId: to.id })
    .where(or(eq(sources.id, from.id), eq(sources.successorId, from.id)));
  if (!isEmpty || from.kind === 'ats') return;
  await tx.update(runs).set({ sourceId: to.id }).where(eq(runs.sourceId, from.id));
  await tx.delete(sources).where(eq(sources.id, from.id));
}

/**
 * Makes a run that has read no rows yet a run of the source that it has found. A source that was only a way there
 * becomes that source, or a name for it; one with postings of its own is retired. Safe to repeat. If the destination
 * has an unfinished run, nothing changes and that run is returned.
 */
export async function handOverRun(
  tx: Db,
  run: { id: number; sourceId: number },
  found: Destination,
): Promise<Rival | undefined> {
  const from = (await lockUnfinishedRun(tx, run.id))?.source;
  if (from?.id !== run.sourceId) return undefined;
  const { shownAt, statedCompany, ...wanted } = found;
  await moveImportsAside(tx, [wanted.name]);
  let [to] = await tx.select().from(sources).where(eq(sources.name, wanted.name));
  if (to && to.id !== from.id) {
    await lockForNewRuns(tx, [to.id]);
    const [rival] = await tx
      .select({ id: runs.id, workable: WORKABLE })
      .from(runs)
      .where(and(eq(runs.sourceId, to.id), ne(runs.id, run.id), UNFINISHED));
    if (rival) return rival;
  }
  await tx.delete(sourceAliases).where(eq(sourceAliases.alias, wanted.name));

  const [posting] = await tx.select({ id: postings.id }).from(postings).where(eq(postings.sourceId, from.id)).limit(1);
  const isSameList = from.kind === 'site' && wanted.kind === 'site';
  if (!to && (isSameList || (!posting && from.kind !== 'ats'))) {
    [to] = await tx.update(sources).set(wanted).where(eq(sources.id, from.id)).returning();
    await leaveSignpost(tx, from, from.id);
    await rederiveSources(tx, [from.id]);
  }
  to ??= (await ensureSources(tx, [wanted])).get(wanted.name) as Source;
  if (to.id !== from.id) await succeed(tx, run.id, from, to, !posting);
  if (to.statedCompany === null) await labelSources(tx, [{ source: to, labels: { statedCompany } }]);
  // A page that shows the board is a surer way to it than a guess.
  const isGuessed = wanted.kind === 'ats' && !shownAt;
  const way =
    isGuessed && to.way?.shownAt
      ? to.way
      : { from: from.way?.from ?? from.url, shownAt, foundAt: new Date().toISOString() };
  await tx.update(sources).set({ way, successorId: null }).where(eq(sources.id, to.id));
  return undefined;
}
