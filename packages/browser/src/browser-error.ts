import { messageOf } from '@jobfleet/core';

/**
 * - `unavailable`: there is no Chromium that starts; the message has the command that fixes it.
 * - `lost`: the tab crashed or hung, and a new one may do better.
 * - `no_target`: a playbook names a control that the page does not have.
 */
export type BrowserFault = 'unavailable' | 'lost' | 'no_target';

export class BrowserError extends Error {
  override readonly name = 'BrowserError';

  constructor(
    readonly fault: BrowserFault,
    message: string,
  ) {
    super(message);
  }
}

/** Playwright's messages go on with the browser's whole log. */
export function firstLineOf(error: unknown): string {
  return messageOf(error).split('\n', 1).join('');
}
