import { writeFile } from 'node:fs/promises';
import { cannotWrite, type OutPlace } from './out-path.ts';
import { replaceFile } from './replace-file.ts';
import { type Chunks, writeChunks } from './write-chunks.ts';

/** The calls that writing makes. Any other failure, such as a lost connection, comes from the records. */
const FILE_CALLS = ['open', 'fchmod', 'write', 'fsync', 'close', 'rename'];

export function writeTo({ kind, path, mode }: OutPlace, chunks: Chunks): Promise<void> {
  if (kind === 'stdout') return writeChunks(chunks, process.stdout);
  return kind === 'device' ? writeFile(path, chunks) : replaceFile(path, chunks, mode);
}

export function blameFile(path: string, error: unknown): never {
  throw FILE_CALLS.includes((error as NodeJS.ErrnoException).syscall ?? '') ? cannotWrite(path, error) : error;
}
