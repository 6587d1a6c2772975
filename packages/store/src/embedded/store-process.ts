// The entry of the detached process that owns the embedded store. Its one argument is the home folder.
import { createServer } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { messageOf, UsageError } from '@jobfleet/core';
import type { LaunchReport } from './launch.ts';
import { claimStore } from './ownership.ts';

/** Returns false if another process owns the store. */
async function start(home: string): Promise<boolean> {
  const server = createServer({ pauseOnConnect: true });
  // PGlite is loaded only once the store is ours, since several commands may each have started a process.
  const serving = claimStore(home, server).then(
    async (socketPath) => socketPath && (await import('./serve-store.ts')).serveStore(home, socketPath),
  );
  server.on('connection', async (socket) => {
    // A client that vanishes is dealt with when its socket closes.
    socket.on('error', () => {});
    const accept = await serving.catch(() => null);
    if (accept && !socket.destroyed) accept(socket.resume());
  });
  return Boolean(await serving);
}

function report(outcome: LaunchReport, then?: () => void): void {
  // The command may be gone by now.
  process.stdout.on('error', () => {}).write(JSON.stringify(outcome), then);
}

process.title = 'jobfleet store';
// By default V8 optimises so much of Postgres that a short command pays more for compiling than for its queries.
setFlagsFromString('--wasm-tiering-budget=50000000');
process.umask(0o077);
try {
  const owner = await start(process.argv[2] ?? '.');
  report({}, owner ? undefined : () => process.exit(0));
} catch (error) {
  const text = messageOf(error);
  report(error instanceof UsageError ? { refusal: text } : { failure: text }, () => process.exit(1));
}
