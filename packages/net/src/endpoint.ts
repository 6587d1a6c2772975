/** Where a connection goes. The host is in lower case, without brackets or a final dot. */
export interface Endpoint {
  host: string;
  port: number;
}

/** The URL parser has already turned decimal, octal and hexadecimal addresses into the dotted form. */
export function endpointOf({ hostname, port, protocol }: Pick<URL, 'hostname' | 'port' | 'protocol'>): Endpoint {
  return { host: hostname.replace(/^\[|\]$|\.$/g, ''), port: Number(port) || (protocol === 'https:' ? 443 : 80) };
}

export function authorityOf({ host, port }: Endpoint): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}
