// `npm start`: sets up what is missing, then becomes the command, so that its signals and exit status are its own.
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, readJson } from './setup/checkout.mjs';
import { ensureBuilt } from './setup/ensure-built.mjs';
import { pathFolders } from './setup/find-program.mjs';

/** npm hands SIGTERM to the shell between it and us, which dies without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 500).unref();
}

if (process.env.npm_lifecycle_event === 'start') {
  stopWithParent();
  // npm moved to the checkout, but the user's relative paths start where they typed the command.
  process.chdir(process.env.INIT_CWD ?? '.');
}
await ensureBuilt();

process.env.PATH = pathFolders().join(delimiter);
process.env.JOBFLEET_CHROMIUM_INSTALLER = join(ROOT, 'scripts/install-chromium.mjs');
process.argv[1] = join(ROOT, readJson('package.json').bin.jobfleet);
await import(pathToFileURL(process.argv[1]).href);
