import { NotFoundError, UsageError } from '@jobfleet/core';
import { readEmployer } from '@jobfleet/normalize/match/index';
import { eq, sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { employerAliases, matchFacts } from '../schema/index.ts';
import { transaction } from '../transaction.ts';
import { type DeriveCounts, rederiveJobs } from './derive-jobs.ts';

function keyOf(name: string): string {
  const key = readEmployer(name)?.key;
  if (!key) throw new UsageError(`${JSON.stringify(name)} is not an employer's name: it has no letter or digit.`);
  return key;
}

export function listEmployerAliases(db: Db): Promise<{ alias: string; name: string }[]> {
  const { alias, name } = employerAliases;
  return db.select({ alias, name }).from(employerAliases).orderBy(name, alias);
}

/** Each alias leads straight to a name that is no alias, so one look-up is enough. */
async function pointAt(
  tx: Db,
  aliases: (typeof employerAliases.$inferSelect)[],
  alias: string,
  given: string,
): Promise<void> {
  const [key, givenKey] = [keyOf(alias), keyOf(given)];
  const further = aliases.find((known) => known.key === givenKey && known.key !== key);
  const reversed = further !== undefined && keyOf(further.name) === key;
  const name = further && !reversed ? further.name : given;
  const followers = aliases.filter((known) => known.key !== key && keyOf(known.name) === key);
  await tx
    .insert(employerAliases)
    .values([{ key, alias }, ...followers].map((known) => ({ ...known, name })))
    .onConflictDoUpdate({ target: employerAliases.key, set: { name } });
}

/** Makes `alias` another name of the employer `name`, or with null ends that, and matches its postings again. */
export async function setEmployerAlias(db: Db, alias: string, name: string | null): Promise<DeriveCounts> {
  const key = keyOf(alias);
  return transaction(db, async (tx) => {
    // Waits for the writers that have read the old aliases, so that none of their postings is missed below.
    await tx.execute(sql`lock table ${employerAliases}`);
    const aliases = await tx.select().from(employerAliases);
    if (name === null) await tx.delete(employerAliases).where(eq(employerAliases.key, key));
    else await pointAt(tx, aliases, alias.trim(), name.trim());

    const formerName = aliases.find((known) => known.key === key)?.name ?? alias;
    const affected = await query<{ id: number }>(
      tx,
      sql`select posting_id as id from ${matchFacts} where facts->'employer'->>'key' in (${key}, ${keyOf(formerName)})`,
    );
    return rederiveJobs(
      tx,
      affected.map(({ id }) => id),
    );
  });
}

export async function removeEmployerAlias(db: Db, alias: string): Promise<void> {
  const known = await db.$count(employerAliases, eq(employerAliases.key, keyOf(alias)));
  if (known === 0) throw new NotFoundError(`"${alias}" is not an alias. \`jobfleet employers\` lists them.`);
  await setEmployerAlias(db, alias, null);
}
