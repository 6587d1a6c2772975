import { decodeHTMLStrict } from 'entities';
import { jsonrepair } from 'jsonrepair';
import { emptyObject, type Fields, isObject, parseJson } from '../value.ts';
import { eachContainer, relink } from './references.ts';

/** Repair takes more than linear time on text that is broken throughout; no posting is this long. */
const MAX_REPAIRED_LENGTH = 100_000;

function repaired(text: string): unknown {
  try {
    return text.length <= MAX_REPAIRED_LENGTH ? JSON.parse(jsonrepair(text)) : undefined;
  } catch {
    return undefined;
  }
}

/** A quote ends a string only where JSON's punctuation follows; the others belong to pasted HTML or prose. */
const STRING = /"((?:\\.|[^\\])*?)(?:"(?=\s*(?::|,\s*["\]}{]|[\]}]|$))|\\?$)/gs;

function escapeStrings(text: string): string {
  return text.replace(STRING, (_, body: string) => {
    const escaped = body.replace(/\\(?:["\\/bfnrt]|u[\da-f]{4})|\\'|["\\]|\p{Cc}/giu, (found) =>
      found === "\\'" ? "'" : found.length > 1 ? found : JSON.stringify(found).slice(1, -1),
    );
    return `"${escaped}"`;
  });
}

/** Sites fill JSON-LD from text templates, so it comes with raw line ends, bare quotes, stray commas and entities. */
export function parseJsonLd(source: string): unknown {
  const strict = parseJson(source);
  if (strict !== undefined) return strict;
  const start = source.replace('<![CDATA[', ' '.repeat(9)).search(/[[{]/);
  const body = source
    .slice(start)
    .replace(/(?:\/\/|\/\*)? ?(?:\]\]>|-->)(?: ?\*\/)?/g, '')
    .trimEnd()
    .replace(/;$/, '');
  const text = body.includes('"') ? body : decodeHTMLStrict(body);
  return parseJson(escapeStrings(text)) ?? repaired(text) ?? repaired(escapeStrings(text));
}

export function hasType(node: Fields, pattern: RegExp): boolean {
  return [node['@type']].flat().some((type) => typeof type === 'string' && pattern.test(type));
}

function withStandardKeys(posting: Fields): Fields {
  const copy = emptyObject();
  for (const [key, value] of Object.entries(posting))
    copy[key.replace(/^schema:/, '').replace(/^[A-Z]/, (initial) => initial.toLowerCase())] = value;
  return copy;
}

/** Each JobPosting in some JSON-LD documents, wherever it is nested, with `@id` references followed. */
export function postingsIn(documents: unknown[]): Fields[] {
  const postings: Fields[] = [];
  const byId = new Map<unknown, Fields>();
  eachContainer(documents, (node) => {
    if (!isObject(node)) return;
    if (node['@id'] && node['@type']) byId.set(node['@id'], node);
    if (hasType(node, /JobPosting$/i)) postings.push(node);
    if (isObject(node.item) && node.url) node.item.url ??= node.url;
  });
  relink(postings, (member) => (isObject(member) && !member['@type'] ? byId.get(member['@id']) : undefined));
  return postings.map(withStandardKeys);
}
