import { BrowserError } from '@jobfleet/browser';
import { messageOf, ReadError, type ReadFault, type StopReason } from '@jobfleet/core';
import { type Fault, FetchError } from '@jobfleet/net';

/** Ends a visit. A passing fault is retried while the page has attempts left; any other fails the page. */
export class PageError extends Error {
  override readonly name = 'PageError';

  constructor(
    readonly reason: StopReason,
    message: string,
    readonly passing = false,
  ) {
    super(message);
  }
}

const REASONS: Partial<Record<Fault | ReadFault | BrowserError['fault'], StopReason>> = {
  address_refused: 'address_refused',
  too_large: 'too_large',
  gone: 'not_found',
  refused: 'access_refused',
  wrong_shape: 'wrong_shape',
  unavailable: 'no_browser',
  no_target: 'validation_failed',
};

export function toPageError(error: unknown): PageError {
  if (error instanceof PageError) return error;
  if (error instanceof BrowserError)
    return new PageError(REASONS[error.fault] ?? 'fetch_failed', error.message, error.fault === 'lost');
  if (error instanceof FetchError || error instanceof ReadError) {
    const passing = error instanceof FetchError ? error.retryable : error.fault === 'passing';
    return new PageError(REASONS[error.fault] ?? 'fetch_failed', error.message, passing);
  }
  return new PageError('internal_error', `jobfleet failed on a page: ${messageOf(error)}`, true);
}

export function disallowed(url: string): PageError {
  return new PageError('robots_disallowed', `${new URL(url).origin}/robots.txt does not allow ${url}.`);
}

export function walled(url: string, wall: string): PageError {
  return new PageError('wall', `${url} is behind a wall, which needs a person: ${wall}`);
}
