import { play, type Tab } from '@jobfleet/browser';
import type { Stop } from '@jobfleet/core';
import type { ExtractorKey } from '@jobfleet/store/extractors/find-extractor';
import { currentExtractor, type StoredExtractor } from '../learn/current-extractor.ts';
import type { Claim } from '../page/claim-pages.ts';
import { followList, pageLimit } from '../page/follow-list.ts';
import { type Listing, type Read, toListing } from '../page/listing.ts';
import type { Again, Listed } from '../page/outcome.ts';
import type { Visit } from '../page/visit.ts';
import { checkSiteReply } from '../readers/check-site-reply.ts';
import { withFormerKeys } from '../readers/former-keys.ts';
import { replayStored } from '../readers/read-site.ts';
import { advance } from './advance.ts';
import { checkCalls } from './check-calls.ts';
import type { Scripted } from './scripted.ts';
import { TabList } from './tab-list.ts';

/** Commits a step's rows while the page stays leased. False means that the lease or the run has ended. */
export type CommitStep = (step: Listed) => Promise<boolean>;

/** Validates what the tab shows as any page is validated. The limit on rows is for one step, not the grown list. */
async function readShown(visit: Visit, site: ExtractorKey, list: TabList): Promise<Read | Again> {
  const { claim } = visit;
  const maxRows = claim.run.options.maxRows + list.seen.size - list.fresh.length;
  const widened: Claim = { ...claim, run: { ...claim.run, options: { ...claim.run.options, maxRows } } };
  const stored = (await currentExtractor(visit, site)) as StoredExtractor;
  const read = await replayStored({ ...visit, claim: widened }, site, stored, list.snapshot);
  if ('kind' in read || read.extractor?.version === stored.version || !read.extractor) return read;
  // The rows were awaited with the version that has just been repaired, so they are awaited anew.
  return { kind: 'again', context: { ...claim.context, doubted: false } };
}

/** The mark that ends a list whose rows have all been committed step by step. */
function ending({ claim }: Visit, { seen, steps, claimedTotal }: TabList, last: Listing, stop?: Stop): Listed {
  const listing: Listing = { ...last, keys: [], next: [], end: true, paged: steps > 1, claimedTotal: undefined };
  const trail = { fingerprints: [], served: seen.size, usualRows: 0, claimedTotal };
  const followed = followList({ ...claim, context: { ...claim.context, trail } }, listing, []);
  return { kind: 'listed', listing, sightings: [], next: [], stop: stop ?? followed.stop, counted: true };
}

/**
 * Reads a page in a tab. One that links to its next is a page like any other. Otherwise the whole list is read here,
 * with a commit for each step; after a crash the steps are taken again, and those committed before count once.
 */
export async function walkList(
  visit: Visit,
  tab: Tab,
  site: ExtractorKey,
  { extractor }: StoredExtractor,
  commit: CommitStep,
): Promise<Listed | Again> {
  const { claim } = visit;
  const { context, page, run } = claim;
  const scripted = context.scripted as Scripted;
  const done = scripted.steps ?? 0;
  await play(tab, context.trail ? [] : (extractor.browser?.steps ?? []));
  const list = new TabList(tab, extractor, page.request, context.trail?.usualRows, context.trail?.served);
  if (!(await list.awaitRows()) && !context.trail) {
    checkSiteReply(list.snapshot);
    await checkCalls(tab);
  }

  const committed = new Set<string>();
  for (let more = extractor.browser?.more; ; ) {
    const read = await readShown(visit, site, list);
    if ('kind' in read) return read;
    const { listing, sightings: shown } = toListing(read);
    const sightings = await withFormerKeys(
      visit,
      listing.reader,
      shown.filter(({ key }) => !committed.has(key)),
    );
    const isLinked = list.steps === 1 && (context.trail || listing.next.length > 0);
    if (isLinked || list.steps === 0) {
      const linked = { ...listing, paged: Boolean(isLinked) };
      return { kind: 'listed', listing: linked, sightings, ...followList(claim, linked, listing.next) };
    }

    const counted = list.steps <= done;
    const step = { ...context, scripted: { ...scripted, steps: Math.max(done, list.steps) } };
    const stated = { ...listing, claimedTotal: list.steps === 1 && !counted ? listing.claimedTotal : undefined };
    if (!(await commit({ kind: 'listed', listing: stated, sightings, next: [], step, counted })))
      return { kind: 'again' };
    for (const { key } of sightings) committed.add(key);
    // A retry or a wall keeps this context, and with it the count of steps.
    claim.context = step;

    more = listing.cut ? undefined : await advance(list, more);
    if (!more) return ending(visit, list, listing);
    if (run.pages - done + list.steps > run.options.maxPages)
      return ending(visit, list, listing, pageLimit(run.options.maxPages));
  }
}
