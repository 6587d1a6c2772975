import { ensureBuilt } from '../../scripts/setup/ensure-built.mjs';

/** End-to-end tests run the bundle, so it must match the source even when vitest is called directly. */
export default ensureBuilt;
