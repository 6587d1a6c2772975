import { decodeHTMLStrict } from 'entities';
import { isObject } from './value.ts';

/** Keys under which a wrapped value keeps its text, as in `{ "rendered": "…" }`. */
const TEXT_KEYS = ['name', 'label', 'text', 'title', 'rendered', '@value', 'value'];

const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|mark|font|sup|sub|small|wbr)(?:\s[^<>]*)?\/?>/gi;
const BLOCK_TAG = /<\/?(?:br|p|div|li|ul|h\d|img)(?:\s[^<>]*)?\/?>/gi;
const DOT_NET_DATE = /^\/Date\((\d+)/;
const EPOCH_SECONDS = { from: 1e9, to: 4e9 };

/** A value's own characters, trimmed; empty if it has none. */
export function rawText(value: unknown): string {
  const inner = isObject(value) ? TEXT_KEYS.map((key) => value[key]).find(Boolean) : value;
  if (typeof inner === 'number') return Number.isFinite(inner) ? String(inner) : '';
  return typeof inner === 'string' ? inner.trim() : '';
}

/** A value as one line for people: search highlights and entities, which many sites escape twice, are undone. */
export function lineText(value: unknown): string {
  let text = rawText(value);
  if (text.includes('&')) text = decodeHTMLStrict(decodeHTMLStrict(text));
  if (text.includes('<')) text = text.replace(INLINE_TAG, '').replace(BLOCK_TAG, ' ');
  return text.replace(/\s+/g, ' ').trim();
}

/** A description as HTML or text, with one round of escaping undone where its tags came escaped. */
export function bodyText(value: unknown): string {
  const text = rawText(value);
  return text.includes('&lt;') && !text.includes('<') ? decodeHTMLStrict(text) : text;
}

/** The ISO form of a Unix time in seconds or milliseconds. */
export function epochDate(text: string): string | undefined {
  const count = Number(DOT_NET_DATE.exec(text)?.[1] ?? text);
  const seconds = count > EPOCH_SECONDS.to ? count / 1000 : count;
  return seconds > EPOCH_SECONDS.from && seconds < EPOCH_SECONDS.to
    ? new Date(seconds * 1000).toISOString()
    : undefined;
}

export function amountOf(value: unknown): number | undefined {
  const text = rawText(value);
  const amount = Number(
    /^\d{1,3}(?:[,. ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text.replace(/,(?=\d{3})/g, ''),
  );
  return amount > 0 && Number.isFinite(amount) ? amount : undefined;
}
