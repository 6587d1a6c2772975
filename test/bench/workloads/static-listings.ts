import { crawlee } from '../peers/crawlee.ts';
import { scrapy } from '../peers/scrapy.ts';
import { race } from '../race.ts';
import { startStaticSites } from '../sites/static-sites.ts';
import type { Workload } from '../workload.ts';

const PEERS = [crawlee('@crawlee/cheerio', 'cheerio-crawler.mjs'), scrapy];

export const staticListings: Workload = {
  unit: 'pages',
  async *run(bench) {
    yield* race(bench, await startStaticSites(bench), PEERS, { embedded: 2, fleet: 3 });
  },
};
