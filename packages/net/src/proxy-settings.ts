import { unescape as percentDecode } from 'node:querystring';
import { type Env, UsageError } from '@jobfleet/core';
import { type Endpoint, endpointOf } from './endpoint.ts';
import { FetchError } from './fetch-error.ts';
import { addressKind } from './guard/address-kind.ts';
import { fixedAddressesOf } from './guard/guard.ts';
import { type HostPattern, parseHostPattern } from './host-pattern.ts';

export interface UserProxy {
  origin: string;
  /** Its credentials, if it has any. */
  headers: Record<string, string>;
  isOnThisMachine: boolean;
}

/** The user's proxy for an endpoint, or undefined to dial it directly. */
export type ProxyChoice = (endpoint: Endpoint, secure: boolean) => UserProxy | undefined;

/** A URL's user name and password as the header `name`. */
export function credentialsOf({ username, password }: URL, name: string): Record<string, string> {
  if (!username && !password) return {};
  return { [name]: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}` };
}

export function proxyRefusal(status: number, host: string): FetchError {
  const advice = status === 407 ? ' Put its user name and password in the URL in HTTP_PROXY and HTTPS_PROXY.' : '';
  return new FetchError('network', `The proxy answered ${status} when asked for ${host}.${advice}`, status >= 500);
}

export function isLoopback({ host }: Endpoint): boolean {
  const address = fixedAddressesOf(host)?.[0];
  return address !== undefined && addressKind(address) === 'loopback';
}

function readVariable(env: Env, name: string): string {
  return (env[name.toLowerCase()] || env[name] || '').trim();
}

function readProxy(env: Env, name: string): UserProxy | undefined {
  const text = readVariable(env, name);
  if (!text) return undefined;
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  // The value is not repeated, because it may hold a password.
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new UsageError(`${name} must be an http or https URL, such as http://proxy.example:3128.`);
  const headers = credentialsOf(url, 'proxy-authorization');
  return { origin: url.origin, headers, isOnThisMachine: isLoopback(endpointOf(url)) };
}

/** Other programs share NO_PROXY, so an entry in a form of theirs is passed over. */
function readExceptions(env: Env): HostPattern[] {
  return readVariable(env, 'NO_PROXY')
    .split(/[\s,]+/)
    .flatMap((entry) => (entry === '*' ? () => true : (parseHostPattern(entry, { subdomains: true }) ?? [])));
}

export function readProxyChoice(env: Env): ProxyChoice {
  const forHttp = readProxy(env, 'HTTP_PROXY');
  const forHttps = readProxy(env, 'HTTPS_PROXY') ?? forHttp;
  const exceptions = readExceptions(env);
  return (endpoint, secure) => {
    const proxy = secure ? forHttps : forHttp;
    if (!proxy || exceptions.some((matches) => matches(endpoint))) return undefined;
    // A proxy elsewhere would take a loopback address to mean itself.
    return proxy.isOnThisMachine || !isLoopback(endpoint) ? proxy : undefined;
  };
}
