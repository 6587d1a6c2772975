import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { lazy, memoise } from '../text/memoise.ts';

/**
 * - `main`: the usual English name.
 * - `other`: a name in another language, or an old or short one.
 * - `code`: an abbreviation, written in capitals.
 * - `part`: a county or province, which stands for the region that it is in.
 */
export type Naming = 'main' | 'other' | 'code' | 'part';

interface Named {
  naming: Naming;
  country: string;
}
export interface CountryEntry extends Named {
  kind: 'country';
}
export interface RegionEntry extends Named {
  kind: 'region';
  name: string;
  regionId: string;
}
export interface CityEntry extends Named {
  kind: 'city';
  name: string;
  regionId: string;
  population: number;
  latitude: number;
  longitude: number;
  isDistrict: boolean;
}
export type Entry = CountryEntry | RegionEntry | CityEntry;

export interface Listing {
  entries: Entry[];
  /** Whether some longer name begins with these words. */
  continues: boolean;
}

const NEWLINE = 10;

/**
 * Lines of `key<tab>entry<tab>entry…`, sorted by their bytes; `build/build-gazetteer.ts` writes them. They are searched
 * where they lie, so loading parses nothing and the heap holds none of them.
 */
const file = lazy(() =>
  gunzipSync(readFileSync(new URL('./gazetteer.tsv.gz', import.meta.url)), { chunkSize: 1 << 20 }),
);

function isBefore(lines: Buffer, start: number, key: Buffer): boolean {
  for (let at = 0; at < key.length; at++) {
    const difference = (lines[start + at] ?? 0) - (key[at] ?? 0);
    if (difference !== 0) return difference < 0;
  }
  return false;
}

/** The offset of the first line that does not sort before `key`. */
function seek(lines: Buffer, key: Buffer): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    let start = (low + high) >>> 1;
    while (start > low && lines[start - 1] !== NEWLINE) start--;
    if (isBefore(lines, start, key)) low = lines.indexOf(NEWLINE, start) + 1;
    else high = start;
  }
  return low;
}

function parseEntry(text: string): Entry {
  const [kind, naming, ...fields] = text.split('|') as [string, Naming, ...string[]];
  if (kind === 'see') return { ...parseEntry(readLine(fields[0] ?? '').fields[Number(fields[1])] ?? ''), naming };
  const [country = '', regionId = '', name = '', hundreds, latitude, longitude] = fields;
  if (kind === 'country') return { kind, naming, country };
  if (kind === 'region') return { kind, naming, country, regionId, name };
  const facts = { population: Number(hundreds) * 100, latitude: Number(latitude), longitude: Number(longitude) };
  return { kind: 'city', naming, country, regionId, name, ...facts, isDistrict: kind === 'district' };
}

function readLine(key: string): { fields: string[]; continues: boolean } {
  const lines = file();
  const lineAt = (start: number) => lines.toString('utf8', start, Math.max(start, lines.indexOf(NEWLINE, start)));
  const start = seek(lines, Buffer.from(key));
  const line = lineAt(start);
  if (!line.startsWith(`${key}\t`)) return { fields: [], continues: line.startsWith(`${key} `) };
  return {
    fields: line.split('\t').slice(1),
    continues: lineAt(lines.indexOf(NEWLINE, start) + 1).startsWith(`${key} `),
  };
}

/** Everything that goes by a name, given as its `placeKey`. */
export const lookUp = memoise((key): Listing => {
  const { fields, continues } = readLine(key);
  return { entries: fields.map(parseEntry), continues };
});
