// `npm run build`, and npm's `prepare` before it packs or installs from git.
import { ensureBuilt } from './setup/ensure-built.mjs';

await ensureBuilt();
