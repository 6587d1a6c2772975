import { messageOf } from '@jobfleet/core';
import { codeOf } from './code-of.ts';

/** Connection failures, a server that stops or starts, a session cut off for stalling, and the socket's own errors. */
const CODES = /^(?:08\w{3}|57P0[1-3]|25P03|ECONNREFUSED|ECONNRESET|EPIPE)$/;
/** `pg` gives these no code. */
const MESSAGES = /^Connection terminated|is not queryable$|^timeout exceeded when trying to connect/;

/** Whether the store was out of reach, as opposed to refusing what it was asked. */
export function isOutage(error: unknown): boolean {
  return CODES.test(codeOf(error) ?? '') || MESSAGES.test(messageOf(error));
}
