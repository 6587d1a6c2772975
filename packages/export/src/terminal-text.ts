/** Control characters other than tab and line feed, and the bidirectional overrides, which reorder what is shown. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text of several lines that cannot drive a terminal. Each unsafe character shows as U+FFFD. */
export function terminalLines(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNSAFE, '\ufffd');
}

/** The same on one line, so that scraped text cannot forge a line of ours. */
export function terminalText(text: string): string {
  return terminalLines(text).replace(/[\t\n\u2028\u2029]+/g, ' ');
}

/** JSON that cannot drive a terminal, with nothing lost: `JSON.stringify` alone leaves C1 and overrides raw. */
export function terminalJson(value: unknown, indent?: number): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(UNSAFE, escaped);
}
