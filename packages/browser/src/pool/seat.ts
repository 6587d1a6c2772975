import { type FetchError, startGuardProxy, USER_AGENT } from '@jobfleet/net';
import type { Browser, Page, Route } from 'playwright';

/** A context with one tab, behind a guard of its own. It serves one owner, one loan at a time. */
export interface Seat {
  page: Page;
  /** Decides each request. Between loans there is none, and the page can fetch nothing. */
  screen?: (route: Route) => Promise<void>;
  /** Why the guard's latest connection to each host failed. */
  failures: Map<string, FetchError>;
  close(): Promise<void>;
}

/** Tall, so that lists which draw only what is in view draw more at once. */
const VIEWPORT = { width: 1280, height: 1200 };

export async function openSeat(browser: Browser, allowHosts: readonly string[]): Promise<Seat> {
  const failures = new Map<string, FetchError>();
  const proxy = await startGuardProxy({ allowHosts, onFailure: (error, host) => failures.set(host, error) });
  try {
    const context = await browser.newContext({
      proxy: { server: proxy.url, bypass: '<-loopback>' },
      userAgent: `Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${browser.version()} Safari/537.36 ${USER_AGENT}`,
      viewport: VIEWPORT,
      reducedMotion: 'reduce',
      // A service worker's requests would pass by pacing and robots.txt.
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    const seat: Seat = {
      page: await context.newPage(),
      failures,
      close: () => context.close().finally(() => proxy.close()),
    };
    // Routing fails once the tab has closed, and then nobody waits for the request.
    await context.route('**', (route) => (seat.screen?.(route) ?? route.abort()).catch(() => {}));
    return seat;
  } catch (error) {
    await proxy.close();
    throw error;
  }
}
