export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** Lower-case letters. */
  token(length: number): string;
}

/** The item at `index`, going round the list as often as needed. */
export function cycle<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

/** A counter passed through an integer hash, so that neighbouring seeds give unrelated sequences. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed + 1, 0x2c1b3c6d);
  function below(limit: number): number {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  }
  return {
    below,
    pick: (items) => cycle(items, below(items.length)),
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: below(2 ** 31) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
    token: (length) => Array.from({ length }, () => String.fromCharCode(97 + below(26))).join(''),
  };
}
