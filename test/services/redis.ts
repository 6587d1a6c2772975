import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, requireProgram, type Server, startServer } from './server.ts';

/** Each fleet of a test run gets a numbered database of its own. */
const DATABASES = 4096;

/** It saves nothing, so a restart empties it. */
export async function startRedis(): Promise<Server> {
  const command = requireProgram('redis-server');
  const port = await freePort();
  return startServer({
    url: `redis://127.0.0.1:${port}`,
    folder: await mkdtemp(join(tmpdir(), 'jobfleet-redis-')),
    command,
    args: ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--databases', `${DATABASES}`],
    ready: /Ready to accept connections/,
    signal: 'SIGKILL',
  });
}
