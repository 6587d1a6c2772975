import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Chunks } from './write-chunks.ts';

/** Writes beside `path`, flushes and renames, so that a reader or a crash finds the old file or all of the new one. */
export async function replaceFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.jobfleet-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const file = await open(draft, 'wx', mode);
  process.once('exit', discard);
  try {
    // The umask has had its say on the mode given to `open`.
    if (mode !== undefined) await file.chmod(mode);
    await writeFile(file, chunks);
    await file.sync();
    await file.close();
    await rename(draft, path);
  } finally {
    await file.close();
    discard();
    process.off('exit', discard);
  }
}
