import { CITIES, COMPANY_PARTS, LEVELS, ROLES_BY_DEPARTMENT, TEAMS } from '@jobfleet/practice/job-words';
import type { Store } from '@jobfleet/store';
import { updateSearch } from '@jobfleet/store/query/update-search';
import { searchFields, searchWords } from '@jobfleet/store/schema/index';
import type pg from 'pg';

const VOCABULARY = 50_000;
const PARAGRAPHS = 10_007;
const WORDS_A_PARAGRAPH = 50;
const JOBS_A_COMPANY = 100;
const BATCH = 50_000;

/** The nth commonest word of the descriptions, from 1. As in a language, its share of the text falls as 1/n. */
export const wordOfRank = (rank: number): string => `word${rank}`;

const PARAGRAPHS_SQL = `
  select array_agg(text) as texts from (
    select string_agg('word' || floor(${VOCABULARY} ^ random()), ' ') || '.' as text
    from setseed(0), generate_series(0, ${PARAGRAPHS * WORDS_A_PARAGRAPH - 1}) n group by n / ${WORDS_A_PARAGRAPH}) p`;

/** The same element of a JSON list for the same seed, and another for each salt. */
const pick = (list: string, seed: string, salt: number): string =>
  `(${list} -> (abs(hashint8extended(${seed}, ${salt})) % jsonb_array_length(${list}))::int)`;
const text = (list: string, seed: string, salt: number): string => `(${pick(list, seed, salt)} #>> '{}')`;

const JOBS_SQL = `
  with made as (
    insert into jobfleet.jobs (id, type, title, company, location, places, workplace, department, employment_type,
      salary_min, salary_max, salary_currency, salary_period, posted_at, language, url, description, tags, sources,
      first_harvest, first_seen_at, closed_at, close_reason)
    select n, 'job', (level ->> 'prefix') || (role ->> 'title') || ', ' || ${text('$6::jsonb', 'n', 1)},
      ${text('$7::jsonb', 'firm', 2)} || ' ' || firm, (city ->> 'city') || ', ' || (city ->> 'countryName'),
      jsonb_build_array(jsonb_build_object('city', city -> 'city', 'region', null, 'country', city -> 'country')),
      (array['remote', 'hybrid', 'onsite'])[1 + n % 3], role ->> 'department',
      case when n % 7 = 0 then 'part_time' else 'full_time' end,
      (level ->> 'pay')::int * 1000, (level ->> 'pay')::int * 1200 + n % 997, city ->> 'currency', 'year',
      current_date - (n % 89)::int, 'en', 'https://example.com/jobs/' || n,
      ${[3, 4, 5].map((salt) => text('$8::jsonb', 'n', salt)).join(` || E'\\n\\n' || `)} || ' ref' || n / 5, '{}',
      jsonb_build_array(jsonb_build_object('source', 'greenhouse:firm' || firm, 'externalId', n::text, 'url', null)),
      false, now(), case when n % 11 = 0 then now() end, case when n % 11 = 0 then 'missing' end
    from generate_series($1::int8, $2::int8) n,
      lateral (select n / ${JOBS_A_COMPANY} as firm, ${pick('$3::jsonb', 'n', 6)} as role,
        ${pick('$4::jsonb', 'n', 7)} as level, ${pick('$5::jsonb', 'n', 8)} as city) picked
    returning id, title),
  posted as (
    insert into jobfleet.postings (id, job_id, source_id, key, row, hash, read_at, first_seen_at, last_seen_at)
    select id, id, id / ${JOBS_A_COMPANY}, id, json_build_object('title', title), '', now(), now(), now() from made)
  insert into jobfleet.changes (kind, job_ids)
  select 'opened', array_agg(id order by id) from made group by id / ${JOBS_A_COMPANY} order by min(id)`;

/** Fills an empty store with invented jobs of 150 words each, far faster than a harvest would. One in 11 is closed. */
export async function seedJobs(pool: pg.Pool, count: number): Promise<void> {
  const roles = Object.entries(ROLES_BY_DEPARTMENT).flatMap(([department, titles]) =>
    titles.map((title) => ({ title, department })),
  );
  const paragraphs = (await pool.query(PARAGRAPHS_SQL)).rows[0].texts;
  const lists = [roles, LEVELS, CITIES, TEAMS, COMPANY_PARTS[0], paragraphs].map((list) => JSON.stringify(list));
  for (let first = 1; first <= count; first += BATCH)
    await pool.query(JOBS_SQL, [first, Math.min(count, first + BATCH - 1), ...lists]);
}

/** Fills the search tables with the product's own code, but builds their big indexes afterwards, which is quicker. */
export async function indexJobs({ pool, db }: Store): Promise<void> {
  const { rows: indexes } = await pool.query<{ name: string; definition: string }>(
    "select indexname as name, indexdef as definition from pg_indexes where indexname like 'search%terms_index'",
  );
  const emptied = (definition: string) => `${definition} where false`;
  for (const { name, definition } of indexes) await pool.query(`drop index jobfleet.${name}; ${emptied(definition)}`);
  await Promise.all([searchFields, searchWords].map((table) => updateSearch(db, table)));
  for (const { name, definition } of indexes)
    await pool.query(`set local maintenance_work_mem = '256MB'; drop index jobfleet.${name}; ${definition}`);
  await pool.query('vacuum analyze');
}
