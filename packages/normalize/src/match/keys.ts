import { hash } from 'node:crypto';
import type { Facts } from './facts.ts';
import { spotsKey } from './spots.ts';

/**
 * Postings are compared only when they share a key. `site` stands for whoever's ids tell this posting apart
 * from its neighbours: a block whose postings all have one `site` needs no comparing.
 */
export type BlockKey = [key: number, site: number | null];

/**
 * A block with more postings than this is crowded, and is not compared. It bounds the cost of a posting whatever
 * the employer's size: a chain's 5,000 cashiers still meet their copies under the key that includes the city.
 */
export const BLOCK_LIMIT = 64;

/** Keys are locked in sorted order. With the widest first, two writers meet before either holds what the other needs. */
const WIDTH = { role: 0, exact: 1, id: 2 };

const bitsOf = (text: string, bits: number): number =>
  Number.parseInt(hash('sha1', text).slice(0, 8), 16) >>> (32 - bits);

/** 53 bits. An employer's keys are neighbours in the index, so a batch touches few pages however large it grows. */
function keysUnder(width: number, owner: string, names: string[], site: number | null): BlockKey[] {
  const prefix = (width * 2 ** 19 + bitsOf(owner, 19)) * 2 ** 32;
  return names.map((name) => [prefix + bitsOf(`${owner}\n${name}`, 32), site]);
}

function textKeys(facts: Omit<Facts, 'keys'>): BlockKey[] {
  const { employer, board, systemIds, page, wordings, title, spots } = facts;
  if (!employer) return [];
  const issuer = systemIds[0]?.system ?? page?.site;
  const site = board ?? (issuer ? -1 - bitsOf(issuer, 30) : null);
  const roles = wordings.map(({ role }) => role).filter(Boolean);
  return [
    ...keysUnder(WIDTH.role, employer.brand, roles, site),
    ...keysUnder(WIDTH.exact, employer.brand, [`${title}\n${spotsKey(spots)}`], site),
  ];
}

export function keysOf(id: number, facts: Omit<Facts, 'keys'>): BlockKey[] {
  const { board, systemIds, page, ownId, together } = facts;
  const pairs = together.map((other) => `${Math.min(id, other)} ${Math.max(id, other)}`);
  const keys = [
    ...textKeys(facts),
    ...systemIds.flatMap((known) => keysUnder(WIDTH.id, known.system, [known.id], board)),
    ...[page, ownId].flatMap((known) => (known ? keysUnder(WIDTH.id, known.site, [known.id], board) : [])),
    ...keysUnder(WIDTH.id, '', pairs, null),
  ];
  return [...new Map(keys)];
}
