// Crawlee at its fastest: nothing on disk, no sessions, no log, and full concurrency from the start.
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';

const targets = JSON.parse(process.env.BENCH_TARGETS);
log.setLevel(LogLevel.ERROR);

const crawler = new CheerioCrawler(
  {
    minConcurrency: targets.length,
    maxConcurrency: targets.length,
    useSessionPool: false,
    persistCookiesPerSession: false,
    async requestHandler({ $, request: { url, userData } }) {
      const { row, next, fields } = userData;
      const lines = $(row)
        .toArray()
        .map((element) => {
          const found = $(element);
          const record = { url: new URL(found.find('a').attr('href'), url).href };
          for (const [name, selector] of Object.entries(fields)) record[name] = found.find(selector).text().trim();
          return `${JSON.stringify(record)}\n`;
        });
      process.stdout.write(lines.join(''));
      const href = $(next).attr('href');
      if (href)
        await crawler.requestQueue.addRequest({ url: new URL(href, url).href, userData: { row, next, fields } });
    },
  },
  new Configuration({ persistStorage: false, availableMemoryRatio: 0.9 }),
);
await crawler.run(targets.map(({ url, selectors }) => ({ url, userData: selectors })));
