import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { connect, type Server } from 'node:net';
import { join } from 'node:path';
import { codeOf } from '../code-of.ts';
import { withShortPath } from './short-path.ts';

const NOBODY_LISTENS = new Set<string | undefined>(['ECONNREFUSED', 'ENOENT']);
const OCCUPIED = new Set<string | undefined>(['ENOTEMPTY', 'EEXIST']);
const ATTEMPTS = 3;

const ownerFolder = (home: string): string => join(home, 'owner');

/** The socket of the process that owns the store, or that did until it was killed. */
export function ownerSocket(home: string): string | undefined {
  try {
    const [name] = readdirSync(ownerFolder(home));
    return name && join(ownerFolder(home), name);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

async function isListening(path: string): Promise<boolean> {
  const socket = withShortPath(path, (short) => connect(short));
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !NOBODY_LISTENS.has(codeOf(error));
  } finally {
    socket.destroy();
  }
}

function moveIn(folder: string, home: string): boolean {
  try {
    renameSync(folder, ownerFolder(home));
    return true;
  } catch (error) {
    if (OCCUPIED.has(codeOf(error))) return false;
    throw error;
  }
}

/**
 * Makes this process the one owner of the store and returns the path of its socket, or null if another is alive.
 *
 * The lock is a private folder that holds a listening socket. A rename replaces only an empty folder, so one
 * contender wins. The kernel says whether the owner lives, with no process id or timeout to misjudge, and no
 * socket's name is used twice, so clearing away a dead owner can never remove a live one.
 */
export async function claimStore(home: string, server: Server): Promise<string | null> {
  const folder = mkdtempSync(`${ownerFolder(home)}-`);
  const name = `${process.pid}-${randomBytes(4).toString('hex')}`;
  try {
    withShortPath(join(folder, name), (path) => server.listen(path));
    await once(server, 'listening');
    for (let tried = 0; tried < ATTEMPTS; tried++) {
      if (moveIn(folder, home)) return join(ownerFolder(home), name);
      const rival = ownerSocket(home);
      if (rival && (await isListening(rival))) break;
      if (rival) rmSync(rival, { force: true });
    }
    return null;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
