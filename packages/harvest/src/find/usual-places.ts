import { LEAD_WEIGHTS, type Lead } from '@jobfleet/extract/leads/index';
import { parseRobots } from '@jobfleet/net';
import { findRobots } from '@jobfleet/store/gates/robots';
import type { Visit } from '../page/visit.ts';

const USUAL_PATHS = ['/careers', '/jobs'];
const ROBOTS_AGE_MS = 24 * 3_600_000;

/** Where to look on a site whose home page has no link that helps. */
export async function usualPlaces({ engine }: Visit, url: string): Promise<Lead[]> {
  const { origin } = new URL(url);
  const robots = parseRobots(origin, (await findRobots(engine.store.db, origin, ROBOTS_AGE_MS)) ?? '');
  const [sitemap = `${origin}/sitemap.xml`] = robots.sitemaps;
  return [
    { url: sitemap, weight: LEAD_WEIGHTS.sitemap },
    ...USUAL_PATHS.map((path) => ({ url: origin + path, weight: LEAD_WEIGHTS.guess })),
  ];
}
