import { hash } from 'node:crypto';
import { foldText, postingKey } from '@jobfleet/normalize';
import type { ImportRow } from './read-import-row.ts';

const digest = (...parts: (string | undefined)[]): string =>
  hash('sha1', parts.map((part) => foldText(part ?? '')).join('\n'), 'base64url').slice(0, 12);

/**
 * Gives each row of one file its key in `source`, or nothing if the file has had that posting already and this row is
 * no newer. A file mixes employers and sites, whose ids may clash, and may give many jobs one careers page as their URL.
 */
export function importKeys(): (source: string, read: ImportRow) => string | undefined {
  const met = new Map<string, { text: string; time: number }>();
  return (source, { row, source: ownSource, seenAt }) => {
    const text = digest(row.title, row.company, row.location);
    let key = postingKey(row);
    if (row.externalId) key += ` ${digest(row.company, ownSource)}`;
    else if ((met.get(`${source}\n${key}`)?.text ?? text) !== text) key += ` ${text}`;
    const time = seenAt?.getTime() ?? 0;
    if (time <= (met.get(`${source}\n${key}`)?.time ?? -1)) return undefined;
    met.set(`${source}\n${key}`, { text, time });
    return key;
  };
}
