import { runMigrations } from 'bullmq';
import type pg from 'pg';

/** A crash may lose the latest entries, but must not lose their tables. */
const WAIT_FOR_DISK = 'set local synchronous_commit = on';

/** Nothing reads BullMQ's events, and it has no option to stop writing them. */
const SILENCE_EVENTS = `
  create or replace function publish_event(p_queue text, p_event text, p_data jsonb) returns bigint
  language sql immutable as 'select 0::bigint'`;

/**
 * BullMQ's own version creates and drops two temporary tables at each call, which costs PGlite 9 ms. It needs them
 * for events and generated ids, and page jobs have neither.
 */
const ADD_IN_ONE_INSERT = `
  create or replace function add_jobs_bulk(p_queue text, p_entries jsonb) returns setof text
  language plpgsql set search_path from current as $$
  begin
    insert into job (queue, id, seq, name, state, data, opts, priority, delay_ms, added_at_ms, process_at_ms)
    select p_queue, id, nextval('job_seq'), name, (case when delay > 0 then 'delayed' else 'waiting' end)::job_state,
      data::jsonb, opts, priority, delay, timestamp, case when delay > 0 then timestamp + delay end
    from jsonb_to_recordset(p_entries)
      as (id text, name text, data text, opts jsonb, priority integer, delay bigint, timestamp bigint)
    on conflict do nothing;
    perform pg_notify('bullmq_jobs', p_queue);
    return query select entry ->> 'id' from jsonb_array_elements(p_entries) as entry;
  end $$`;

/** A page job has no parent, child or result, and is removed when it ends: one statement does for BullMQ's twenty. */
const COMPLETE_BY_DELETING = `
  create or replace function move_to_completed(p_queue text, p_id text, p_token text, p_return_value jsonb,
    p_finished_on bigint, p_remove_all boolean, p_keep_age bigint, p_keep_count integer) returns bigint
  language plpgsql set search_path from current as $$
  begin
    delete from job where queue = p_queue and id = p_id and lock_token = p_token;
    return p_finished_on;
  end $$`;

/** Creates or upgrades BullMQ's tables, and replaces three of its functions, which is why its version is pinned. */
export async function prepareSchema(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await runMigrations(client);
    await client.query([WAIT_FOR_DISK, SILENCE_EVENTS, ADD_IN_ONE_INSERT, COMPLETE_BY_DELETING].join(';'));
  } finally {
    client.release();
  }
}
