import type { Pace } from '../provider.ts';

/** For a vendor whose tenants stand behind one host or one edge network. */
export const SHARED_PACE: Pace = { rate: 2, concurrency: 4, shared: true };

/** For a vendor that gives each employer servers of its own. */
export const HOST_PACE: Pace = { rate: 2, concurrency: 2, shared: false };
