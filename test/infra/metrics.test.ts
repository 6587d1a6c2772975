import { readFileSync } from 'node:fs';
import { readSettings } from '@jobfleet/core';
import { openEngine } from '@jobfleet/harvest';
import { createProbes } from '@jobfleet/harvest/health/probes';
import { expect, onTestFinished, test } from 'vitest';
import { freshFleet } from '../services/index.ts';
import { allQueries, inCheckout } from './compose.ts';

/** What Prometheus adds of its own. */
const SCRAPE_LABELS = ['job', 'instance', 'service'];

async function useMetrics(role) {
  const engine = await openEngine({ ...readSettings({}), fleet: await freshFleet() });
  onTestFinished(engine.close);
  const probes = createProbes(engine, [role]);
  return { engine, scrape: async () => (await probes['/metrics']()).body };
}

function emitEverything({ events, breakers }, runId) {
  const source = `https://site-${runId}.example.test`;
  events.emit('page', { runId, kind: 'list', via: 'http', outcome: 'done', ms: 80, rows: 5, added: 2 });
  events.emit('invalid', { runId, rule: 'no_rows', message: source });
  events.emit('learned', { runId, site: source, version: runId, origin: 'structure', repair: true });
  events.emit('model', { runId, outcome: 'answered', inputTokens: 100, outputTokens: 20, ms: 900 });
  events.emit('runEnded', { runId, source, status: 'halted', stopReason: 'validation', message: source });
  events.emit('breaker', { name: source, kind: 'host', from: 'closed', to: 'open' });
  events.emit('trouble', { runId, doing: source, error: new Error(source) });
  breakers.get(`notify:${runId}`);
}

const seriesOf = (text) => text.match(/^jobfleet_\S+/gm);

test('10,000 troubled sources make no more series than one, and are counted right', async () => {
  const { engine, scrape } = await useMetrics('scheduler');
  emitEverything(engine, 1);
  const few = seriesOf(await scrape());
  for (let runId = 2; runId <= 10_000; runId++) emitEverything(engine, runId);
  await engine.store.pool.query(`
    insert into jobfleet.sources (name, kind, url) select n, 'site', n from generate_series(1, 10000) n;
    insert into jobfleet.gates (key, open_until) select name, now() + interval '1h' from jobfleet.sources;
    insert into jobfleet.runs (source_id, url, options, urgent, deadline, status)
      select id, url, '{}', false, now(), case when id <= 7 then 'awaiting_human' else 'halted' end from jobfleet.sources;
    insert into jobfleet.schedules (source_id, target, url, plan, due_at, active_since)
      select id, url, url, '{"cadence": {"everyMs": 3600000}}', now(), now() - id % 2 * interval '4h' from jobfleet.sources;
    analyze`);

  const text = await scrape();
  expect(seriesOf(text)).toEqual(few);
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'jobfleet_fleet_stale_sources 5000',
      'jobfleet_fleet_halted_sources 9993',
      'jobfleet_fleet_runs_awaiting_human 7',
      'jobfleet_fleet_breakers{kind="host",phase="open"} 10000',
      'jobfleet_postings_duplicate_total 30000',
      'jobfleet_halts_total 10000',
      'jobfleet_model_tokens_total{direction="input"} 1000000',
    ]),
  );
});

test('the dashboard and the alerts use real metrics and labels, and the docs list every metric', async () => {
  const { engine, scrape } = await useMetrics('scheduler');
  emitEverything(engine, 1);
  const text = `${await scrape()}\nup 1`;
  for (const query of allQueries()) {
    const metrics = query.match(/\b(jobfleet_\w+|process_\w+|up)\b/g);
    const series = metrics.map((name) => text.match(new RegExp(`^${name}[{ ].*`, 'm'))?.[0]);
    expect(series, query).not.toContain(undefined);
    const known = [...SCRAPE_LABELS, ...(series.join().match(/\w+(?==")/g) ?? [])];
    const used = query.match(/(?<=\b(by|on) \([\w, ]*)\w+|\w+(?=[=!]=?~?")/g) ?? [];
    expect(known, query).toEqual(expect.arrayContaining(used));
  }
  const documented = readFileSync(inCheckout('docs/monitoring.md'), 'utf8').match(/(?<=^\| `)jobfleet_\w+/gm);
  expect(documented.sort()).toEqual(text.match(/(?<=^# TYPE )jobfleet_\w+/gm).sort());
});

test("a worker reports its own browser, and leaves the fleet's figures to others", async () => {
  const { engine, scrape } = await useMetrics('worker');
  const text = await engine.browser.withTab({ allowHosts: [], timeoutMs: 60_000 }, scrape);
  expect(text).toContain('jobfleet_browser_instances 1\n');
  expect(text).toContain('jobfleet_browser_tabs{state="busy"} 1\n');
  expect(text).not.toContain('jobfleet_fleet_');
});
