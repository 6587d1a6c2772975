import { counted, readSettings, type Settings } from '@jobfleet/core';
import { type Engine, openEngine } from '@jobfleet/harvest';
import { applySources } from '@jobfleet/harvest/sources/apply-sources';
import { type Added, addSources, paceWarnings, planOf, type ScheduleChoices } from '@jobfleet/harvest/sources/index';
import { parseSourcesFile } from '@jobfleet/harvest/sources/sources-file';
import type { TargetFlags } from '../options.ts';
import { terminalText } from '../output/index.ts';
import { localMinute } from '../output/run-view.ts';
import { readUserFile } from '../read-user-file.ts';
import { say } from '../say.ts';

/** More sources than this are only counted. */
const MOST_NAMED = 20;

function report({ scheduled, refused }: Added): void {
  for (const { message } of refused) say(terminalText(message));
  if (refused.length > 0) process.exitCode = scheduled.length > 0 ? 1 : 2;
  const touched = scheduled.filter(({ change }) => change !== 'unchanged');
  if (touched.length <= MOST_NAMED) {
    for (const { id, name, change, nextDueAt } of touched) {
      const next = nextDueAt ? `next due ${localMinute(nextDueAt.toISOString())}` : 'paused';
      say(terminalText(`${name} (id ${id}): ${change}, ${next}.`));
    }
  }
  const added = touched.filter(({ change }) => change === 'added').length;
  const counts = `${added} added, ${touched.length - added} changed, ${scheduled.length - touched.length} unchanged`;
  if (scheduled.length > 0) say(`${counts}. Schedules run while "jobfleet serve" does, or a scheduler and a worker.`);
}

async function changeSchedules(settings: Settings, change: (engine: Engine) => Promise<void>): Promise<void> {
  const engine = await openEngine(settings);
  try {
    await change(engine);
    for (const warning of await paceWarnings(engine.store.db, settings)) say(warning);
  } finally {
    await engine.close();
  }
}

export function add(texts: string[], flags: ScheduleChoices & TargetFlags): Promise<void> {
  const settings = readSettings();
  const plan = planOf(flags, settings, '--');
  const targets = texts.map((text) => ({ text, each: flags.each }));
  return changeSchedules(settings, async (engine) => report(await addSources(engine, targets, plan)));
}

export async function apply(path: string, flags: { prune?: boolean }): Promise<void> {
  const settings = readSettings();
  const entries = parseSourcesFile(await readUserFile(path, (text) => text), path, settings);
  await changeSchedules(settings, async (engine) => {
    const { unlisted, pruned, ...added } = await applySources(engine, entries, flags);
    report(added);
    if (unlisted === 0) return;
    const others = `${counted(unlisted, 'scheduled source')} that the file does not name`;
    const why = flags.prune ? 'because an entry was refused' : 'which --prune removes';
    say(pruned ? `Removed ${others}; the jobs stay.` : `Kept ${others}, ${why}.`);
  });
}
