import { writeFile } from 'node:fs/promises';
import type { Records, View } from '@jobfleet/export/view';
import type { LoadEncoder } from './formats.ts';
import { cannotWrite, checkOutPath, type OutTarget } from './out-path.ts';
import { replaceFile } from './replace-file.ts';
import { type Chunks, writeChunks } from './write-chunks.ts';
import { encodeInto } from './write-listing.ts';

/** The calls that writing makes. Any other failure, such as a lost connection, comes from the records. */
const FILE_CALLS = ['open', 'fchmod', 'write', 'fsync', 'close', 'rename'];

function writeTo({ kind, path, mode }: OutTarget, chunks: Chunks): Promise<void> {
  if (kind === 'stdout') return writeChunks(chunks, process.stdout);
  return kind === 'device' ? writeFile(path, chunks) : replaceFile(path, chunks, mode);
}

/** Writes records in the chosen format, or else the extension's, and counts them. A failure keeps the old file. */
export async function writeListingFile<T>(
  path: string,
  records: Records<T>,
  view: View<T>,
  chosen?: LoadEncoder,
): Promise<number> {
  const target = checkOutPath(path, chosen);
  try {
    return await encodeInto((chunks) => writeTo(target, chunks), target.loadEncoder, { records, view });
  } catch (error) {
    throw FILE_CALLS.includes((error as NodeJS.ErrnoException).syscall ?? '') ? cannotWrite(path, error) : error;
  }
}
