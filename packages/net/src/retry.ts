const PASSING_CLIENT_STATUSES = new Set([408, 425, 429]);
const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;
/** Keeps an absurd Retry-After or Crawl-delay within what a timer and a timestamp can hold. */
export const MAX_WAIT_MS = 24 * 3_600_000;

/** Whether a status tells of trouble that may pass, so that the request is worth repeating. */
export function isPassingStatus(status: number): boolean {
  return PASSING_CLIENT_STATUSES.has(status) || (status >= 500 && status < 600);
}

/** The wait after the nth failed attempt, from 1. It doubles, and jitter takes off up to half. */
export function backoffMs(attempt: number, random: () => number = Math.random): number {
  const ceiling = Math.min(FIRST_BACKOFF_MS * 2 ** (attempt - 1), MAX_BACKOFF_MS);
  return Math.round(ceiling * (1 - random() / 2));
}

/** The wait that a reply asks for, in seconds or as a date; null if it asks for none. */
export function retryAfterMs(headers: Record<string, string>, now: number | Date = Date.now()): number | null {
  const text = headers['retry-after']?.trim() ?? '';
  const wait = /^[a-z]/i.test(text) ? Date.parse(text) - Number(now) : Number.parseFloat(text) * 1000;
  return Number.isNaN(wait) ? null : Math.ceil(Math.min(Math.max(wait, 0), MAX_WAIT_MS));
}
