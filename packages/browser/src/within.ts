import { BrowserError } from './browser-error.ts';

/** Playwright gives no deadline to what runs inside a page, and a page's script can loop for ever. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const hung = () => reject(new BrowserError('lost', `The browser tab did not answer for ${ms / 1000} s.`));
    const timer = setTimeout(hung, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
