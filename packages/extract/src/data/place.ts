import type { PlaceParts } from '@jobfleet/core';
import { type KeyReader, means } from './concepts.ts';
import { lineText } from './scalar.ts';
import { type Fields, isObject } from './value.ts';

const PARTS = ['city', 'region', 'country'] as const;
const MAX_WRAPPERS = 3;

function partsOf(place: Fields, read: KeyReader, depth = 0): PlaceParts {
  const parts: PlaceParts = {};
  let inner: PlaceParts = {};
  for (const [key, held] of Object.entries(place)) {
    const meaning = read(key);
    const value = Array.isArray(held) ? held[0] : held;
    if (means(meaning, 'id', 'slug', 'url', 'ignored') && !isObject(value)) continue;
    const part = PARTS.find((name) => meaning.concepts.has(name));
    const text = part && lineText(isObject(value) ? (value.Name ?? value) : value);
    if (part && text && /\p{L}/u.test(text) && !(parts[part] && means(meaning, 'code'))) parts[part] = text;
    else if (!part && means(meaning, 'place') && depth < MAX_WRAPPERS)
      inner = isObject(value) ? { ...partsOf(value, read, depth + 1), ...inner } : inner;
  }
  return { ...inner, ...parts };
}

/** The text of a place object: its parts, else its name or its one-line address. */
export function readPlace(value: unknown, read: KeyReader): { text: string; parts?: PlaceParts } {
  if (!isObject(value)) return { text: lineText(value) };
  const parts = partsOf(value, read);
  const joined = [...new Set(PARTS.map((part) => parts[part]).filter(Boolean))].join(', ');
  const street = isObject(value.address) ? value.address.streetAddress : undefined;
  const whole = lineText(value.address) || lineText(value) || lineText(street);
  return joined ? { text: parts.city || parts.region ? joined : lineText(value) || joined, parts } : { text: whole };
}
