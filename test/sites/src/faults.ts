import { setTimeout as sleep } from 'node:timers/promises';
import type { Handler } from './handler.ts';

/** Wraps a handler to make it misbehave. */
export type Fault = (handler: Handler) => Handler;

const WALL_PAGE = `<!doctype html><html lang="en"><title>Just a moment...</title>
<h1>Verify you are human</h1><p>Complete the security check to continue.</p>
<form method="post"><div class="cf-turnstile" data-sitekey="practice"></div></form></html>`;

export function status(code: number, headers?: Record<string, string>): Fault {
  return () => () => ({ status: code, headers, body: `<!doctype html><title>Error ${code}</title>` });
}

export function retryAfter(seconds: number, code = 429): Fault {
  return status(code, { 'retry-after': String(seconds) });
}

/** 200 with nothing in it. */
export function emptyBody(): Fault {
  return () => () => ({ body: '' });
}

/** A CAPTCHA page. */
export function wall(code = 403): Fault {
  return () => () => ({ status: code, body: WALL_PAGE });
}

/** Never answers. */
export function hang(): Fault {
  return () => () => () => {};
}

export function reset(): Fault {
  return () => () => (response) => response.socket?.resetAndDestroy();
}

/** Sends a byte now and then and never finishes, which defeats a timeout that only watches for silence. */
export function trickle(everyMs = 100): Fault {
  return () => () => (response) => {
    response.writeHead(200, { 'content-type': 'text/html' });
    const timer = setInterval(() => response.write(' '), everyMs);
    response.on('close', () => clearInterval(timer));
  };
}

/** Answers rightly once `wait` has settled, so that a test can act at an exact point of a run. */
export function holdUntil(wait: () => unknown): Fault {
  return (handler) => async (request) => {
    await wait();
    return handler(request);
  };
}

export function delay(ms: number): Fault {
  return holdUntil(() => sleep(ms));
}

/** Applies a fault to the first `count` requests that reach it, and then recovers. */
export function times(count: number, fault: Fault): Fault {
  let left = count;
  return (handler) => (request) => (left-- > 0 ? fault(handler) : handler)(request);
}

/** Applies a fault to the addresses that pass a test. */
export function where(matches: (url: URL) => boolean, fault: Fault): Fault {
  return (handler) => (request) => (matches(request.url) ? fault(handler) : handler)(request);
}
