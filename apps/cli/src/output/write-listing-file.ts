import type { Records, View } from '@jobfleet/export/view';
import type { LoadEncoder } from './formats.ts';
import { checkOutPath } from './out-path.ts';
import { encodeInto } from './write-listing.ts';
import { blameFile, writeTo } from './write-to.ts';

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
    return blameFile(path, error);
  }
}
