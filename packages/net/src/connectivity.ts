import { networkInterfaces } from 'node:os';
import type { Env } from '@jobfleet/core';
import { endpointOf } from './endpoint.ts';
import { addressKind } from './guard/address-kind.ts';
import { isLoopback, readProxyChoice } from './proxy-settings.ts';

/** When this many hosts cannot be reached and none answers, the fault is taken to be at our end. */
const SILENT_HOSTS = 2;

/** Whether this machine is offline, judged from what it can see for itself. It makes no request of its own. */
export interface Connectivity {
  /** Whether any interface is up and has an address that leads beyond this machine. */
  hasLink(): boolean;
  /** Whether the address is reached without any network: it is on this machine, or its proxy is. */
  isLocal(url: string): boolean;
  answered(url: string): void;
  /** A host that used to answer could not be looked up or connected to. */
  fellSilent(url: string): void;
  /** Whether a request that reached no host is best explained by this machine's being offline. */
  isOffline(url: string): boolean;
}

export function createConnectivity(env: Env = process.env, interfaces = networkInterfaces): Connectivity {
  const proxyFor = readProxyChoice(env);
  const silent = new Set<string>();

  function hasLink(): boolean {
    try {
      return Object.values(interfaces())
        .flatMap((addresses) => addresses ?? [])
        .some(({ internal, address }) => !internal && addressKind(address) !== 'link-local');
    } catch {
      // Some sandboxes have a network and will not list it.
      return true;
    }
  }

  function isLocal(text: string): boolean {
    const url = URL.parse(text);
    if (!url) return false;
    const endpoint = endpointOf(url);
    return proxyFor(endpoint, url.protocol === 'https:')?.isOnThisMachine ?? isLoopback(endpoint);
  }

  return {
    hasLink,
    isLocal,
    answered(url) {
      if (silent.size > 0 && !isLocal(url)) silent.clear();
    },
    fellSilent(url) {
      if (silent.size < SILENT_HOSTS && !isLocal(url)) silent.add(new URL(url).hostname);
    },
    isOffline: (url) => !isLocal(url) && (silent.size >= SILENT_HOSTS || !hasLink()),
  };
}
