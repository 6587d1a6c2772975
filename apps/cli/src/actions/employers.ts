import { counted } from '@jobfleet/core';
import { listEmployerAliases, removeEmployerAlias, setEmployerAlias } from '@jobfleet/store/jobs/index';
import type { ListingFlags } from '../options.ts';
import { fields, type View } from '../output/index.ts';
import { printListing } from '../print-listing.ts';
import { say } from '../say.ts';
import { withStore } from '../with-store.ts';

const aliasView: View<{ alias: string; name: string }> = {
  table: fields('name', 'alias'),
  flat: fields('name', 'alias'),
  empty: 'No aliases. Add one with "jobfleet employers alias <name> <alias>".',
};

export async function printAliases(flags: ListingFlags): Promise<void> {
  const aliases = await withStore(listEmployerAliases);
  await printListing(() => aliases, aliasView, flags);
}

export function addAliases(name: string, aliases: string[]): Promise<void> {
  return withStore(async (db) => {
    for (const alias of aliases) {
      const { merged } = await setEmployerAlias(db, alias, name);
      say(`"${alias}" is now "${name}", which merged ${counted(merged, 'job')}.`);
    }
  });
}

export async function removeAlias(alias: string): Promise<void> {
  await withStore((db) => removeEmployerAlias(db, alias));
  say(`"${alias}" stands for itself again.`);
}
