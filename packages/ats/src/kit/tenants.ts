import type { Address, Board } from '../provider.ts';
import { makeBoard, tenantOf } from './address.ts';

/** A board that has a host to itself. */
export type HostBoard = Board<{ origin: string }>;

/** For a provider whose boards are at `{tenant}.{domain}{path}`. Guesses use the first domain. */
export function tenantBoards(provider: string, domains: [string, ...string[]], path: string) {
  function boardOf(tenant: string, domain: string): HostBoard {
    const origin = `https://${tenant}.${domain}`;
    return makeBoard(provider, tenant, origin + path, { origin });
  }
  return {
    domains,
    fromUrl({ host }: Address): HostBoard | null {
      const [board = null] = domains.flatMap((domain) => {
        const tenant = tenantOf(host, domain);
        return tenant ? boardOf(tenant, domain) : [];
      });
      return board;
    },
    guess: (slug: string) => [boardOf(slug, domains[0])],
  };
}

/** A board that the employer serves under its own domain. */
export function ownDomainBoard(provider: string, { origin }: Address, path: string): HostBoard {
  return makeBoard(provider, new URL(origin).host, origin + path, { origin });
}
