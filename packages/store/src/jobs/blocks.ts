import { BLOCK_LIMIT } from '@jobfleet/normalize/match/index';
import { sql } from 'drizzle-orm';
import { type Db, query } from '../db.ts';
import { matchKeys } from '../schema/index.ts';
import type { Member, Seed } from './members.ts';

interface Entry {
  ids: number[];
  site: number | null;
}

const LIMIT = sql.raw(String(BLOCK_LIMIT));

/** The blocks that one transaction has locked. Only those that need comparing are read. */
export class Blocks {
  readonly crowded = new Set<number>();
  private readonly locked = new Set<number>();
  private readonly mixed = new Map<number, number[]>();

  constructor(private readonly tx: Db) {}

  /** The postings under a key, or none when they need no comparing. */
  idsUnder(key: number): number[] {
    return this.crowded.has(key) ? [] : (this.mixed.get(key) ?? []);
  }

  /** Files each seed under its keys and no others. Gives the postings of the blocks that this made crowded. */
  async file(seeds: Seed[]): Promise<number[]> {
    const entries = new Map<number, Entry>();
    const left: [key: number, id: number][] = [];
    for (const { id, facts, factsBefore } of seeds) {
      for (const [key, site] of facts.keys) {
        const entry = entries.get(key);
        if (entry) {
          entry.ids.push(id);
          if (entry.site !== site) entry.site = null;
        } else entries.set(key, { ids: [id], site });
      }
      for (const [key] of factsBefore?.keys ?? []) if (!facts.keys.some(([kept]) => kept === key)) left.push([key, id]);
    }
    for (const [key] of left) if (!entries.has(key)) entries.set(key, { ids: [], site: null });
    await this.upsert(entries);
    if (left.length > 0) await this.remove(left);

    // A crowded block is frozen, so it lists a seed only if that seed helped to fill it.
    const seedIds = new Set(seeds.map(({ id }) => id));
    return [...this.crowded]
      .map((key) => this.mixed.get(key) ?? [])
      .filter((ids) => ids.some((id) => seedIds.has(id)))
      .flat();
  }

  async lock(members: Member[]): Promise<void> {
    const keys = members.flatMap(({ facts }) => facts.keys.map(([key]) => key)).filter((key) => !this.locked.has(key));
    await this.upsert(new Map(keys.map((key) => [key, { ids: [], site: null }])));
  }

  /** One statement is lock, index and lookup. It waits for any other writer of these keys, and sees what that wrote. */
  private async upsert(entries: Map<number, Entry>): Promise<void> {
    if (entries.size === 0) return;
    const keys = [...Float64Array.from(entries.keys()).sort()];
    const sorted = keys.map((key) => entries.get(key) as Entry);
    const found = await query<{ key: number; ids: number[]; site: number | null }>(
      this.tx,
      sql`with block as (
            insert into ${matchKeys} as k (key, posting_ids, site)
            select key, ids::int8[], site from unnest(
              ${`{${keys.join()}}`}::int8[],
              ${`{${sorted.map(({ ids }) => `"{${ids.slice(0, BLOCK_LIMIT + 1).join()}}"`).join()}}`}::text[],
              ${`{${sorted.map(({ site }) => site ?? 'null').join()}}`}::int4[]) as entry(key, ids, site)
            on conflict (key) do update set
              posting_ids = case when cardinality(k.posting_ids) > ${LIMIT} or k.posting_ids @> excluded.posting_ids then k.posting_ids
                else (k.posting_ids || array(select id from unnest(excluded.posting_ids) id where id <> all(k.posting_ids)))[:${LIMIT} + 1] end,
              site = case when k.posting_ids = '{}' then excluded.site
                when excluded.posting_ids = '{}' or k.site = excluded.site then k.site end
            returning key, posting_ids, site)
          select key, posting_ids as ids, site from block
          where cardinality(posting_ids) > case when site is null then 1 else ${LIMIT} end`,
    );
    for (const key of keys) this.locked.add(key);
    for (const { key, ids, site } of found) {
      if (site === null) this.mixed.set(key, ids);
      if (ids.length > BLOCK_LIMIT) this.crowded.add(key);
    }
  }

  private async remove(left: [key: number, id: number][]): Promise<void> {
    await this.tx.execute(sql`
      update ${matchKeys} k set posting_ids = array(select id from unnest(k.posting_ids) id where id <> all(gone.ids))
      from (select (pair->>0)::int8 as key, array_agg((pair->>1)::int8) as ids
            from json_array_elements(${JSON.stringify(left)}::json) pair group by 1) gone
      where k.key = gone.key and cardinality(k.posting_ids) <= ${LIMIT}`);
  }
}
