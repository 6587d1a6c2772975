import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Handler } from './handler.ts';
import type { SendOptions } from './send-reply.ts';
import { type LoggedRequest, listen, listenerFor, type Served } from './serve.ts';

export interface ServedProxy extends Served {
  /** Sends a child process through the proxy, and makes it trust the proxy's certificate. */
  env: Record<string, string>;
  /** That certificate, for clients in this process. */
  ca: string;
}

async function makeCertificate(hosts: string[], folder: string) {
  const [keyPath, certPath] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  await promisify(execFile)('openssl', [
    ...'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=practice'.split(' '),
    ...['-addext', `subjectAltName=${hosts.map((host) => `DNS:${host}`).join(',')}`],
    ...['-keyout', keyPath, '-out', certPath],
  ]);
  return { certPath, key: await readFile(keyPath, 'utf8'), cert: await readFile(certPath, 'utf8') };
}

/** Both spellings are set because clients disagree on which one wins. */
function proxyEnv(url: string): Record<string, string> {
  const settings = Object.entries({ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: 'localhost,127.0.0.1' });
  return Object.fromEntries([...settings, ...settings.map(([name, value]) => [name.toLowerCase(), value])]);
}

/**
 * A loopback proxy that answers for real host names from handlers. It never dials: any other host gets 502.
 * A name may start with `*.`, which stands for one label, as in a certificate. Needs `openssl`.
 */
export async function serveProxy(handlers: Record<string, Handler>, options: SendOptions = {}): Promise<ServedProxy> {
  const handlerOf = (host: string) => handlers[host] ?? handlers[host.replace(/^[^.]+/, '*')];
  const byHost: Handler = (request) =>
    handlerOf(request.url.hostname)?.(request) ?? { status: 502, body: `No practice site for ${request.url.host}.` };

  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-proxy-'));
  const { certPath, key, cert } = await makeCertificate(Object.keys(handlers), folder);
  const requests: LoggedRequest[] = [];
  const listener = listenerFor(byHost, requests, options);
  const [plain, secure] = [createServer(listener), createTlsServer({ key, cert }, listener)];

  const proxy = createServer(listener).on('connect', ({ url: path = '', headers }, socket) => {
    socket.on('error', () => socket.destroy());
    const [host = '', port] = path.split(':');
    if (handlerOf(host)) {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      (port === '443' ? secure : plain).emit('connection', socket);
    } else {
      requests.push({ time: Date.now(), method: 'CONNECT', path, headers, status: 502 });
      socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    }
  });
  const { url, close } = await listen(proxy);
  return {
    url,
    requests,
    ca: cert,
    env: { ...proxyEnv(url), NODE_EXTRA_CA_CERTS: certPath },
    async close() {
      await close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
