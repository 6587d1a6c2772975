import { phrases } from '../../text/phrase-book.ts';
import type { Naming } from '../gazetteer.ts';
import { placeKey } from '../place-words.ts';

/** The lines of the gazetteer, as they are gathered. */
export class NameIndex {
  readonly #entries = new Map<string, string[]>();

  /** Files an entry under a name, and gives its position among that name's entries. */
  add(name: string, fields: (string | number)[]): number {
    const [key, entry] = [placeKey(name), fields.join('|')];
    const entries = this.#entries.get(key) ?? [];
    if (!entries.includes(entry)) entries.push(entry);
    if (key) this.#entries.set(key, entries);
    return entries.indexOf(entry);
  }

  toBytes(): Buffer {
    const lines = [...this.#entries].map(([key, entries]) => Buffer.from(`${key}\t${entries.join('\t')}\n`));
    return Buffer.concat(lines.sort(Buffer.compare));
  }
}

export interface Correction {
  name: string;
  otherNames: string[];
}

/** Reads lists of "Old > New = Other" into a map by country and old name. */
export function parseCorrections(lists: Record<string, string>): Map<string, Correction> {
  const corrections = new Map<string, Correction>();
  for (const [country, list] of Object.entries(lists)) {
    for (const line of phrases(list)) {
      const [renaming = '', ...otherNames] = line.split(' = ');
      const [old = '', name = old] = renaming.split(' > ');
      corrections.set(`${country} ${placeKey(old)}`, { name, otherNames });
    }
  }
  return corrections;
}

/** Gives a correction once, to the first place that asks for it. */
export function takeCorrection(
  corrections: Map<string, Correction>,
  country: string,
  name: string,
): Correction | undefined {
  const id = `${country} ${placeKey(name)}`;
  const correction = corrections.get(id);
  corrections.delete(id);
  return correction;
}

export function assertAllTaken(corrections: Map<string, Correction>): void {
  if (corrections.size > 0)
    throw new Error(`GeoNames has no place named ${[...corrections.keys()].join(', ')}. Correct the list.`);
}

export function namingOf(name: string, otherwise: Naming): Naming {
  return /^[A-Z]{2,5}$/.test(name) ? 'code' : otherwise;
}
