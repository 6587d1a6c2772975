export type Redact = (text: string) => string;

/** Markup takes more tokens than prose, and other scripts more than Latin; counting bytes allows for both. */
const BYTES_A_TOKEN = 3;
/** More than any secret's length, so that one which straddles a cut is still seen whole. */
const OVERLAP = 2000;

export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN);
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** The start of a text, redacted before it is cut. */
export function clip(text: string, length: number, redact: Redact): string {
  return cut(redact(text.slice(0, length + OVERLAP)), length);
}

/** As many of the parts as fit, from the first. Those after are never asked for. */
export function fit(parts: Iterable<string>, tokens: number): { text: string; isWhole: boolean } {
  let text = '';
  let left = tokens * BYTES_A_TOKEN;
  for (const part of parts) {
    left -= Buffer.byteLength(part);
    if (left < 0) return { text, isWhole: false };
    text += part;
  }
  return { text, isWhole: true };
}
