import { decodeHTMLStrict } from 'entities';

/** Controls other than white space, direction overrides, zero-width spaces, soft hyphens and lone surrogates. */
const INVISIBLE = /[^\P{Cc}\t\n\r\f\v]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\p{Cs}/gu;
const ALREADY_CLEAN = /^[!-%'-~]+(?: [!-%'-~]+)*$/;
const LONGEST_LINE = 10_000;

export function stripInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Twice, because feeds often escape text that was escaped already. */
function decodeEntities(text: string): string {
  return text.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
}

/** One line of scraped text, fit to store and to show; null when nothing is left. */
export function cleanText(text: string | undefined): string | null {
  if (!text) return null;
  const line = text.slice(0, LONGEST_LINE);
  if (ALREADY_CLEAN.test(line)) return line;
  return stripInvisible(decodeEntities(line)).replace(/\s+/g, ' ').trim().normalize('NFC') || null;
}
