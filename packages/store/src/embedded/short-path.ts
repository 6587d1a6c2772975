import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The room in a socket address on macOS; Linux has four bytes more. Node cuts a longer path short without a word. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Calls `use`, which must bind or connect before it returns, with a path to the socket that fits an address. */
export function withShortPath<T>(socket: string, use: (path: string) => T): T {
  if (Buffer.byteLength(socket) <= MAX_SOCKET_PATH_BYTES) return use(socket);
  const folder = mkdtempSync('/tmp/jobfleet-');
  try {
    symlinkSync(dirname(socket), join(folder, 'link'));
    return use(join(folder, 'link', basename(socket)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
