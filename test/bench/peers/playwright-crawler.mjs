// Crawlee's browser crawler at its fastest: nothing on disk, no sessions, fingerprints, images or log. A "next" that is
// a link becomes a request, as Crawlee intends; a button is clicked in the same tab.
import { Configuration, LogLevel, log, PlaywrightCrawler } from '@crawlee/playwright';

const targets = JSON.parse(process.env.BENCH_TARGETS);
log.setLevel(LogLevel.ERROR);

/** Runs in the page. */
function readPage({ row, next, fields }) {
  const rows = [...document.querySelectorAll(row)].map((element) => {
    const texts = Object.entries(fields).map(([name, selector]) => [name, element.querySelector(selector).textContent]);
    return { url: element.querySelector('a').href, ...Object.fromEntries(texts) };
  });
  const control = document.querySelector(next);
  return { rows, href: control?.href, hasNext: control !== null };
}

const crawler = new PlaywrightCrawler(
  {
    minConcurrency: targets.length,
    maxConcurrency: targets.length,
    useSessionPool: false,
    persistCookiesPerSession: false,
    requestHandlerTimeoutSecs: 3600,
    browserPoolOptions: { useFingerprints: false },
    launchContext: {
      launchOptions: {
        executablePath: process.env.BENCH_CHROMIUM,
        args: ['--disable-gpu', '--blink-settings=imagesEnabled=false'],
      },
    },
    async requestHandler({ page, request: { userData } }) {
      const selectors = { row: userData.row, next: userData.next, fields: userData.fields };
      const isNew = ([row, shown]) => (document.querySelector(`${row} a`)?.href ?? shown) !== shown;
      for (let shown = ''; ; await page.click(selectors.next)) {
        await page.waitForFunction(isNew, [selectors.row, shown]);
        const { rows, href, hasNext } = await page.evaluate(readPage, selectors);
        process.stdout.write(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
        shown = rows[0].url;
        if (href) await crawler.requestQueue.addRequest({ url: href, userData: selectors });
        if (href || !hasNext) return;
      }
    },
  },
  new Configuration({ persistStorage: false, availableMemoryRatio: 0.9 }),
);
await crawler.run(targets.map(({ url, selectors }) => ({ url, userData: selectors })));
