import { findChromium } from '@jobfleet/browser/pool/find-chromium';
import { chromium } from 'playwright';
import { crawlee } from './crawlee.ts';
import type { Peer } from './peer.ts';

const crawler = crawlee('@crawlee/playwright', 'playwright-crawler.mjs', 'playwright');

/** Crawlee's PlaywrightCrawler, on the same Chromium as jobfleet. */
export const crawleeBrowser: Peer = {
  name: crawler.name,
  async install() {
    const { version, command } = await crawler.install();
    const BENCH_CHROMIUM = await findChromium(process.env, chromium.executablePath());
    return { version, command: { ...command, env: { ...command.env, BENCH_CHROMIUM } } };
  },
};
