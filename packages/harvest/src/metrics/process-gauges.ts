import { VERSION } from '@jobfleet/core';
import type { Engine } from '../engine.ts';
import type { Readiness } from '../health/readiness.ts';
import type { Instruments } from './instruments.ts';

/** The state of this process. Returns the function that brings it up to date. */
export function processGauges(
  { breakers, browser }: Engine,
  { gauge }: Instruments,
  readiness: Readiness,
): () => Promise<void> {
  gauge('build_info', 'The release that this process runs.', 'version').set({ version: VERSION }, 1);
  const up = gauge('dependency_up', '1 if it answered this process just now.', 'dependency');
  const phases = gauge('breakers', "This process's breakers: the browser, the model, notifications.", 'kind', 'phase');
  const instances = gauge('browser_instances', 'Chromiums that are running.');
  const tabs = gauge('browser_tabs', 'Their tabs.', 'state');
  return async () => {
    for (const [dependency, answered] of Object.entries(await readiness())) up.set({ dependency }, Number(answered));
    phases.reset();
    for (const { kind, phase } of breakers.list()) phases.inc({ kind, phase: phase() });
    const { browsers, lent, idle } = browser.census();
    instances.set(browsers);
    tabs.set({ state: 'busy' }, lent);
    tabs.set({ state: 'idle' }, idle);
  };
}
