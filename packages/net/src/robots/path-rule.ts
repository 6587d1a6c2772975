export interface PathRule {
  allow: boolean;
  /** The longer of two matching rules wins. */
  length: number;
  /** The text between the pattern's stars. */
  pieces: string[];
  /** Whether the pattern ends in `$`. */
  anchored: boolean;
}

const UNRESERVED = /[\w.~-]/;

/** Spells a path one way, so that `/é`, `/%c3%a9` and `/%C3%A9` compare equal, as do `/~` and `/%7E`. */
export function canonicalPath(path: string): string {
  return encodeURI(path.toWellFormed()).replace(/%25([\da-f]{2})/gi, (_escape, hex: string) => {
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : `%${hex.toUpperCase()}`;
  });
}

export function parsePathRule(pattern: string, allow: boolean): PathRule {
  const canonical = canonicalPath(pattern);
  const anchored = canonical.endsWith('$');
  return { allow, length: canonical.length, anchored, pieces: canonical.replace(/\$$/, '').split('*') };
}

/** Takes each piece at its first place, so no pattern makes it backtrack. */
export function matchesPath({ pieces, anchored }: PathRule, path: string): boolean {
  let end = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index === 0 && !path.startsWith(piece)) return false;
    const start = path.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return !anchored || end === path.length || (pieces.length > 1 && path.endsWith(pieces.at(-1) ?? ''));
}
