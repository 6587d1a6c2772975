import type { Board, Provider } from './provider.ts';
import { ashby } from './providers/ashby.ts';
import { greenhouse } from './providers/greenhouse.ts';
import { lever } from './providers/lever.ts';
import { workable } from './providers/workable.ts';

export const PROVIDERS: readonly Provider[] = [ashby, greenhouse, lever, workable];

export function providerOf({ provider: id }: Pick<Board, 'provider'>): Provider {
  const provider = PROVIDERS.find((known) => known.id === id);
  if (!provider) throw new Error(`This release has no provider named "${id}". Upgrade jobfleet to read the board.`);
  return provider;
}
