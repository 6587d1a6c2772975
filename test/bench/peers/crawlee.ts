import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PEERS_FOLDER, type Peer, runInstaller } from './peer.ts';

/** One of Crawlee's crawlers: `library` is its npm package, and `script` the file in this folder that drives it. */
export function crawlee(library: string, script: string, ...companions: string[]): Peer {
  return {
    name: 'crawlee',
    async install() {
      const folder = join(PEERS_FOLDER, 'crawlee');
      const manifest = join(folder, 'node_modules', library, 'package.json');
      await mkdir(folder, { recursive: true });
      if (!existsSync(manifest))
        runInstaller('npm', 'install', '--prefix', folder, '--ignore-scripts', `${library}@3`, ...companions);
      // A module finds its imports from where it lies.
      await copyFile(new URL(script, import.meta.url), join(folder, script));
      const { version } = JSON.parse(await readFile(manifest, 'utf8'));
      const env = { CRAWLEE_STORAGE_DIR: join(folder, 'storage') };
      return { version, command: { program: process.execPath, args: [join(folder, script)], env } };
    },
  };
}
