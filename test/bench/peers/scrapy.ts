import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../../scripts/setup/find-program.mjs';
import { PEERS_FOLDER, type Peer, runInstaller } from './peer.ts';

function findOrInstall(): string {
  const prefix = join(PEERS_FOLDER, 'scrapy');
  const found = findProgram('scrapy') ?? join(prefix, 'bin', 'scrapy');
  if (existsSync(found)) return found;
  if (findProgram('micromamba')) {
    runInstaller('micromamba', 'create', '--yes', '--prefix', prefix, '--channel', 'conda-forge', 'scrapy');
    return found;
  }
  if (findProgram('apt-get') && process.getuid?.() === 0) {
    runInstaller('apt-get', 'install', '--yes', 'python3-scrapy');
    return 'scrapy';
  }
  throw new Error('Scrapy is not on PATH. Install it ("pipx install scrapy"), or leave it out with --only.');
}

export const scrapy: Peer = {
  name: 'scrapy',
  async install() {
    const program = findOrInstall();
    const version = execFileSync(program, ['version'], { encoding: 'utf8' }).replace('Scrapy', '').trim();
    const args = ['runspider', fileURLToPath(new URL('listing_spider.py', import.meta.url))];
    // Keeps the spider's compiled form out of the checkout.
    return { version, command: { program, args, env: { PYTHONDONTWRITEBYTECODE: '1' } } };
  },
};
