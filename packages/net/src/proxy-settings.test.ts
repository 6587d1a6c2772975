import { UsageError } from '@jobfleet/core';
import { serve } from '@jobfleet/practice';
import { serveProxy } from '@jobfleet/practice/serve-proxy';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from './index.ts';
import { readProxyChoice } from './proxy-settings.ts';

const echo = ({ url }) => ({ body: url.href });

function sendThrough(server, proxyUrl = server.url) {
  const client = createClient({ env: { HTTP_PROXY: proxyUrl }, lookup: () => Promise.reject(new Error('resolved')) });
  onTestFinished(() => client.close().then(server.close));
  return (url) => client.send({ url }, { allowHosts: [] });
}

test('plain HTTP goes to the proxy as a request, with its password and without a lookup', async () => {
  const proxy = await serve(echo);
  const raw = await sendThrough(proxy, proxy.url.replace('http://', 'ann:p%40ss@'))('http://jobs.test/list?page=2');
  expect(`${raw.body}`).toBe('http://jobs.test/list?page=2');
  expect(proxy.requests[0].headers).toMatchObject({
    host: 'jobs.test',
    'proxy-authorization': `Basic ${btoa('ann:p@ss')}`,
  });
});

test('https is tunnelled, and its certificate is checked', async () => {
  const send = sendThrough(await serveProxy({ 'jobs.test': echo }));
  await expect(send('https://jobs.test/')).rejects.toMatchObject({ fault: 'tls', retryable: false });
  await expect(send('https://other.test/')).rejects.toThrow('The proxy answered 502');

  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(`${(await send('https://jobs.test/list')).body}`).toBe('https://jobs.test/list');
});

test.each(['http://127.0.0.2/', 'https://0x7f000002/', 'https://app.localhost/'])(
  'a proxy is not asked for %s',
  async (url) => {
    const proxy = await serveProxy({ 'jobs.test': echo });
    await expect(sendThrough(proxy)(url)).rejects.toMatchObject({ fault: 'address_refused' });
    expect(proxy.requests).toEqual([]);
  },
);

test('a proxy that wants a password, or is down, is named as the cause', async () => {
  const proxy = await serve(() => ({ status: 407, body: '' }));
  const send = sendThrough(proxy);
  await expect(send('http://jobs.test/')).rejects.toThrow(/407.*HTTP_PROXY/);
  await proxy.close();
  await expect(send('https://jobs.test/')).rejects.toThrow(/The proxy .* refused the connection/);
});

test.each([
  ['*', 'jobs.test', false],
  ['corp.test', 'jobs.corp.test', false],
  ['a.test, .corp.test', 'corp.test', false],
  ['corp.test', 'megacorp.test', true],
  ['jobs.test:8443', 'jobs.test', true],
  ['<local> 10.0.0.0/8', '10.1.2.3', false],
  ['', '127.0.0.1', false],
])('with NO_PROXY=%s, %s uses a distant proxy: %s', (NO_PROXY, host, proxied) => {
  const choose = readProxyChoice({ https_proxy: 'proxy.test:3128', NO_PROXY });
  expect(choose({ host, port: 443 }, true)?.origin).toBe(proxied ? 'http://proxy.test:3128' : undefined);
});

test('a proxy of another kind is refused', () => {
  expect(() => createClient({ env: { HTTPS_PROXY: 'socks5://proxy.test' } })).toThrow(UsageError);
});
