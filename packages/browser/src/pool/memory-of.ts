import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright';

/** Its own pages only: the program's code is shared by all of Chromium's processes. */
async function privateBytes(pid: number): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, 'latin1').catch(() => '');
  return Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
}

/** The bytes that a browser's processes hold; 0 on a system without /proc. */
export async function memoryOf(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo').finally(() => session.detach());
  const sizes = await Promise.all(processInfo.map(({ id }) => privateBytes(id)));
  return sizes.reduce((sum, size) => sum + size, 0);
}
