import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { serve } from '@jobfleet/practice';
import { expect, onTestFinished, test } from 'vitest';
import { FAULT_HEADER, startGuardProxy } from './proxy.ts';

async function start(allowHosts, env = {}) {
  const failures = [];
  const onFailure = (error, hostname) => failures.push(`${error.fault} ${hostname}`);
  const site = await serve(({ method, body }) => ({ headers: { 'x-method': method }, body: `got ${body}` }));
  const proxy = await startGuardProxy({ allowHosts, env, onFailure, lookup: async () => ['127.0.0.1'] });
  onTestFinished(() => proxy.close().then(site.close));
  return { proxy, site, failures, authority: `jobs.test:${new URL(site.url).port}` };
}

async function post(proxy, authority) {
  const [response] = await once(
    request(proxy.url, { method: 'POST', path: `http://${authority}/` }).end('form'),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function tunnel(proxy, authority) {
  const [response, socket] = await once(request(proxy.url, { method: 'CONNECT', path: authority }).end(), 'connect');
  if (response.statusCode === 200) socket.write('GET / HTTP/1.0\r\nhost: jobs.test\r\n\r\n');
  return { status: response.statusCode, body: await text(socket) };
}

test('forwards requests and tunnels to an allowed host', async () => {
  const { proxy, authority } = await start(['jobs.test']);
  expect(await post(proxy, authority)).toMatchObject({
    status: 200,
    headers: { 'x-method': 'POST' },
    body: 'got form',
  });
  expect((await tunnel(proxy, authority)).body).toContain('x-method: GET');
});

test('refuses both to a name that leads to loopback, and reports it', async () => {
  const { proxy, site, failures, authority } = await start([]);
  expect(await post(proxy, authority)).toMatchObject({ status: 403, headers: { [FAULT_HEADER]: 'address_refused' } });
  expect((await tunnel(proxy, authority)).status).toBe(403);
  expect(failures).toEqual(['address_refused jobs.test', 'address_refused jobs.test']);
  expect(site.requests).toEqual([]);
});

test("chains to the user's proxy", async () => {
  const users = await start(['jobs.test']);
  const { proxy } = await start([], { HTTP_PROXY: users.proxy.url });
  expect((await post(proxy, users.authority)).body).toBe('got form');
  expect((await tunnel(proxy, users.authority)).body).toContain('x-method: GET');
});

test('closing ends the tunnels that are open', async () => {
  const { proxy, authority } = await start(['jobs.test']);
  const [, socket] = await once(request(proxy.url, { method: 'CONNECT', path: authority }).end(), 'connect');
  await proxy.close();
  expect(await text(socket)).toBe('');
});
