import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { type BrowserContextOptions, chromium, type Page } from 'playwright';
import { expect, onTestFinished } from 'vitest';

/** A Chromium page on the dashboard. The test fails if it asks any other host for anything, or if a script fails. */
export async function useDashboard(baseURL: string, options: BrowserContextOptions = {}): Promise<Page> {
  const executablePath = process.env.JOBFLEET_CHROMIUM || execFileSync('which', ['chromium']).toString().trim();
  const browser = await chromium.launch({ executablePath });
  const page = await (
    await browser.newContext({ baseURL, viewport: { width: 1440, height: 900 }, ...options })
  ).newPage();
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on('request', (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** What axe finds in both themes, and whether the page is wider than its window. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const faults = [];
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition));
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    faults.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)}`));
  }
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push('it scrolls sideways');
  return faults;
}
