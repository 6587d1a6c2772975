import { counted, readSettings } from '@jobfleet/core';
import * as sources from '@jobfleet/harvest/sources/index';
import { trippedGates } from '@jobfleet/store/gates/gate-health';
import type { ListingFlags } from '../options.ts';
import { terminalText, writeChunks, writeListing } from '../output/index.ts';
import { describeSource, failureView, sourceView } from '../output/source-view.ts';
import { printJson } from '../print-json.ts';
import { printListing } from '../print-listing.ts';
import { say } from '../say.ts';
import { withStore } from '../with-store.ts';

export function printSources(flags: ListingFlags): Promise<void> {
  return withStore(async (db) => {
    async function* listed(limit?: number) {
      yield* await sources.listSources(db, { limit });
    }
    await printListing(listed, sourceView, flags);
    if (flags.format === 'table') for (const warning of await sources.paceWarnings(db, readSettings())) say(warning);
  });
}

export async function printSource(reference: string, { format }: ListingFlags): Promise<void> {
  const found = await withStore(async (db) => {
    const ids = (await sources.requireSources(db, [reference])).map(({ id }) => id);
    return sources.listSources(db, { ids });
  });
  if (format === 'json' || format === 'jsonl') return printJson(found[0], format);
  if (format !== 'table') await writeListing(found, sourceView, format);
  else
    await writeChunks(
      found.flatMap(describeSource).map((line) => `${terminalText(line)}\n`),
      process.stdout,
    );
}

export function printFailing(flags: ListingFlags): Promise<void> {
  return withStore(async (db) => {
    const groups = await sources.failingSources(db);
    await printListing(() => groups, failureView, flags);
    for (const { key, fault } of await trippedGates(db))
      say(terminalText(`The breaker of ${key} has opened: ${fault}`));
  });
}

export async function setPaused(references: string[], paused: boolean): Promise<void> {
  const changed = await withStore(async (db) =>
    sources.setPaused(db, await sources.requireSources(db, references), paused),
  );
  for (const { name } of changed) say(terminalText(`${name} is ${paused ? 'paused' : 'on its schedule again'}.`));
}

export function remove(references: string[], { closeJobs }: { closeJobs?: boolean }): Promise<void> {
  return withStore(async (db) => {
    const ids = (await sources.requireSources(db, references)).map(({ id }) => id);
    const closed = await sources.removeSources(db, ids, { closeJobs });
    const jobs = closeJobs
      ? `closed ${counted(closed, 'posting')}`
      : 'left the jobs as they are; --close-jobs closes them';
    say(`Removed ${counted(ids.length, 'source')}, and ${jobs}.`);
  });
}
