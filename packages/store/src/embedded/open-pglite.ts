import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const SETTINGS = {
  // The default, fdatasync, does nothing in Emscripten.
  wal_sync_method: 'fsync',
  wal_level: 'minimal',
  max_wal_senders: 0,
  min_wal_size: '16MB',
  max_wal_size: '128MB',
  // Clearing the buffers is a good part of the start-up, and the system caches the files anyway.
  shared_buffers: '32MB',
  default_toast_compression: 'lz4',
  random_page_cost: 1.1,
  // ANALYZE stops every client, and this reads 3,000 rows of a table where the default reads 30,000.
  default_statistics_target: 10,
  // Errors reach the client that caused them; the log is for those that end the process.
  log_min_messages: 'fatal',
  log_min_error_statement: 'panic',
  timezone: 'UTC',
};

/** The part of Emscripten's file system that PGlite leaves untyped. */
interface EmscriptenFiles {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number }): number };
    tryFSOperation(operation: () => void): void;
  };
}

function addFsync({ NODEFS }: EmscriptenFiles): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

/** The working directory, with the `fsync` that PGlite's own file system lacks. */
class DurableFS extends NodeFS {
  // A relative path follows the folder itself, so a store whose home was deleted cannot write into its replacement.
  protected override rootDir = '.';

  override async init(...[pglite, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const preRun = [...(options.preRun ?? []), (module: unknown) => addFsync(module as EmscriptenFiles)];
    return super.init(pglite, { ...options, preRun });
  }
}

/** Opens the data folder so that a commit is on the disk before it is acknowledged. Changes the working directory. */
export async function openPglite(folder: string): Promise<PGlite> {
  process.chdir(folder);
  let lastWords: string | undefined;
  const opening = PGlite.create({
    fs: new DurableFS('.'),
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr(line) {
      lastWords = /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? lastWords;
      if (line.trim()) console.error(line);
      return true;
    },
  });
  // PGlite's own error says only that it did not start.
  return opening.catch((error) => Promise.reject(lastWords ? new Error(lastWords) : error));
}
