import { terminalLines } from './terminal-text.ts';

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For an element or an attribute. Characters that XML forbids show as U+FFFD. */
export function xmlText(text: string): string {
  return terminalLines(text.toWellFormed()).replace(/[&<>"\ufffe\uffff]/g, (found) => ESCAPES[found] ?? '\ufffd');
}
