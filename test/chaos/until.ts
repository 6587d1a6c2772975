import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** The first truthy result of `look`, or nothing if none comes in time. A look that fails, as in an outage, is repeated. */
export async function until<T>(limitMs: number, look: () => T | Promise<T>): Promise<T | undefined> {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(POLL_MS)) {
    const found = await Promise.resolve(look()).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}
