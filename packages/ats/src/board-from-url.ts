import { parseAddress } from './kit/address.ts';
import type { Board } from './provider.ts';
import { PROVIDERS } from './providers.ts';

/** The board behind the URL of a board, a job, an embed or a feed. */
export function boardFromUrl(url: string): Board | null {
  const address = parseAddress(url);
  if (!address) return null;
  for (const provider of PROVIDERS) {
    const board = provider.fromUrl?.(address);
    if (board) return board;
  }
  return null;
}
