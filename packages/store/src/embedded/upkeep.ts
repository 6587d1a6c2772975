import type { PGlite } from '@electric-sql/pglite';

/** Bounds the log on disk, and the time that recovery takes after a crash. */
const CHECKPOINT_AFTER_BYTES = 96 * 1024 * 1024;

/** The rule of autovacuum, with higher thresholds because clients wait meanwhile. */
const DUE_TABLES = `
  select oid::regclass::text as name, dead > 1000 + 0.2 * size as bloated
  from pg_class,
    greatest(reltuples, 0) as size,
    pg_stat_get_dead_tuples(oid) as dead,
    pg_stat_get_mod_since_analyze(oid) as changed
  where relkind = 'r' and (dead > 1000 + 0.2 * size or changed > 1000 + size and relname <> 'pg_statistic')`;

const CHECKPOINT_DUE = `
  select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}`;

/** Does what is due of the work of Postgres's background processes, which PGlite does not have. */
export async function upkeep(pglite: PGlite): Promise<void> {
  await pglite.exec('select pg_stat_force_next_flush()');
  const { rows: tables } = await pglite.query<{ name: string; bloated: boolean }>(DUE_TABLES);
  for (const { name, bloated } of tables) await pglite.exec(`${bloated ? 'vacuum analyze' : 'analyze'} ${name}`);
  if ((await pglite.query(CHECKPOINT_DUE)).rows.length > 0) await pglite.exec('checkpoint');
}
