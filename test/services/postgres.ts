import { execFile } from 'node:child_process';
import { chown, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, requireProgram, type Server, startServer } from './server.ts';

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };
const CLUSTER = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=400'];
const NOT_DURABLE = ['fsync=off', 'synchronous_commit=off', 'full_page_writes=off'];

/** `durable` keeps PostgreSQL's own flushing, which a benchmark must pay for and a crash test relies on. */
export async function startPostgres({ durable = false } = {}): Promise<Server> {
  const initdb = requireProgram('initdb');
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-postgres-'));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) await chown(folder, user.uid, user.gid);
  await promisify(execFile)(initdb, [...CLUSTER, folder], { ...user, cwd: folder });

  const port = await freePort();
  const settings = [`port=${port}`, ...SETTINGS, ...(durable ? [] : NOT_DURABLE)];
  return startServer({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    command: join(dirname(initdb), 'postgres'),
    args: ['-D', folder, ...settings.flatMap((setting) => ['-c', setting])],
    options: user,
    ready: /ready to accept connections/,
    signal: 'SIGQUIT',
  });
}
