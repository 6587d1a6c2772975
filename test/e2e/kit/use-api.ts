import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@jobfleet/core';
import { openEngine } from '@jobfleet/harvest';
import { startServer } from '@jobfleet/server';
import { onTestFinished } from 'vitest';
import { freshHome } from '../../services/fresh-home.ts';
import { freshFleet } from '../../services/index.ts';
import { apiClient } from './serve.ts';

/** A server in the test's own process, on an empty fleet store. It may reach 127.0.0.1 and no other private host. */
export async function useApi(options = {}) {
  const dashboard = freshHome('dashboard');
  mkdirSync(join(dashboard, 'assets'), { recursive: true });
  writeFileSync(join(dashboard, 'index.html'), '<title>Dashboard</title>');
  writeFileSync(join(dashboard, 'assets/app.js'), 'export {}');
  const base = readSettings({ JOBFLEET_HOME: freshHome(), JOBFLEET_RATE: '0', JOBFLEET_ALLOW_HOSTS: '127.0.0.1' });
  const settings = { ...base, fleet: await freshFleet() };
  const engine = await openEngine(settings);
  const { url, stop } = await startServer(engine, { port: 0, graceMs: 0, dashboard, ...options });
  onTestFinished(() => stop().then(engine.close));
  const api = apiClient(url);
  return {
    url,
    api,
    engine,
    dashboard,
    /** Collects one target, and gives its run once that has ended. */
    collect: async (target) => api.ended((await api.post('/runs', { targets: [target], details: false })).runs[0]),
    upload: (body, query = '') => fetch(`${url}/api/import${query}`, { method: 'POST', body }),
  };
}
