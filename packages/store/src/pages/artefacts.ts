import { eq } from 'drizzle-orm';
import type { Db } from '../db.ts';
import { artefacts } from '../schema/index.ts';

/** Keeps the page that halted a run. */
export async function keepArtefact(db: Db, runId: number, { url, text }: { url: string; text: string }): Promise<void> {
  const kept = { url, text: text.replaceAll('\0', '') };
  await db
    .insert(artefacts)
    .values({ runId, ...kept })
    .onConflictDoUpdate({ target: artefacts.runId, set: kept });
}

export async function findArtefact(db: Db, runId: number): Promise<{ url: string; text: string } | undefined> {
  const [found] = await db.select().from(artefacts).where(eq(artefacts.runId, runId));
  return found;
}
