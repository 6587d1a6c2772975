import type { Stop } from '@jobfleet/core';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { pages } from '../schema/index.ts';

/** Fails whatever a run has not read yet. A worker that holds one of these pages can no longer commit it. */
export async function giveUpPages(tx: Db, runId: number, stop: Stop): Promise<void> {
  await tx
    .update(pages)
    .set({ state: 'failed', stopReason: stop.reason, message: stop.message })
    .where(and(eq(pages.runId, runId), inArray(pages.state, ['pending', 'queued', 'leased'])));
}
