import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { apiClient, listenToEvents } from '../../../../test/e2e/kit/serve.ts';
import { useApi } from '../../../../test/e2e/kit/use-api.ts';
import { ROUTE_LIST } from '../http/routes.ts';
import { checkExposure } from '../start-server.ts';
import { accessOfSession, sessionCookie } from './session-cookie.ts';
import { readTokens } from './tokens.ts';

const tokens = { write: 'the-token-that-may-write', read: 'the-token-that-may-read' };
const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Unlike fetch, it sends the path and every header as given. */
async function send(url, path, headers = {}, method = 'GET', body = undefined) {
  const [response] = await once(request(url, { path, method, headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('any address but loopback needs a token', () => {
  for (const host of ['0.0.0.0', '::', '192.0.2.7', 'jobs.example', 'localhost.example', '127.0.0.1.example', ''])
    expect(() => checkExposure({ host })).toThrow('Set JOBFLEET_TOKEN');
  for (const host of ['127.0.0.1', '127.0.0.2', '::1', 'localhost'])
    expect(() => checkExposure({ host })).not.toThrow();
  expect(() => checkExposure({ host: '0.0.0.0', tokens })).not.toThrow();
});

test('a weak token is refused without being repeated', () => {
  expect(() => readTokens({ JOBFLEET_TOKEN: 'hunter2' })).toThrow(/^(?!.*hunter2).*16 or more/);
  expect(() => readTokens({ JOBFLEET_TOKEN: tokens.write, JOBFLEET_READ_TOKEN: tokens.write })).toThrow('the same');
  expect(readTokens({ JOBFLEET_TOKEN: `${tokens.write}\n`, JOBFLEET_READ_TOKEN: '' })).toEqual({ write: tokens.write });
});

test('a session ends when it expires or its token changes, and cannot be made longer', () => {
  const [cookie] = sessionCookie(tokens.read, false, 0).split(';');
  expect(accessOfSession(tokens, `other=1; ${cookie}`, 1)).toBe('read');
  expect(accessOfSession(tokens, cookie, 31 * 86_400_000)).toBe('none');
  expect(accessOfSession({ ...tokens, read: 'a-newer-token-to-read' }, cookie, 1)).toBe('none');
  expect(accessOfSession(tokens, cookie.replace('=', '=9'), 1)).toBe('none');
});

test('with no token, other web pages can neither read nor drive the server', async () => {
  const { url, api } = await useApi({ work: false });
  const { port } = new URL(url);
  const statusOf = async (...args) => (await send(url, ...args)).status;
  const alias = ['PUT', JSON.stringify({ name: 'Acme' })];
  const json = { 'content-type': 'application/json' };
  const foreign = [
    { host: `rebound.example:${port}` },
    { host: `rebound.example:${port}`, origin: `http://rebound.example:${port}`, 'sec-fetch-site': 'same-origin' },
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' },
  ];
  for (const headers of foreign) {
    for (const path of ['/api/jobs', '/%61pi/jobs', '/api/events', '/metrics'])
      expect(await statusOf(path, headers), path).toBe(403);
    expect(await statusOf('/api/aliases/acme-labs', { ...json, ...headers }, ...alias)).toBe(403);
  }
  for (const type of ['text/plain', 'application/x-www-form-urlencoded'])
    expect(await statusOf('/api/aliases/acme-labs', { 'content-type': type }, ...alias)).toBe(415);
  expect(await api.get('/aliases')).toEqual({ aliases: [] });

  expect(await statusOf('/api/aliases/acme-labs', { ...json, origin: url }, ...alias)).toBe(204);
  expect(await statusOf('/api/jobs', { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf('/jobs', foreign.at(-1))).toBe(200);
});

test("the dashboard's routes fall back to its page, under a strict policy, and no other file is served", async () => {
  const { url, dashboard } = await useApi({ work: false, tokens });
  writeFileSync(join(dashboard, '../private.txt'), 'private');
  for (const path of ['/', '/runs/12', '/sources/jobs.example']) {
    const page = await send(url, path);
    expect(page).toMatchObject({ status: 200, body: '<title>Dashboard</title>' });
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
  }
  expect((await send(url, '/assets/app.js')).headers['cache-control']).toContain('immutable');
  expect(await send(url, '/assets/gone.js')).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });
  for (const path of ['/assets/../../private.txt', '/assets/%2e%2e/%2e%2e/private.txt', '/..%2fprivate.txt'])
    expect((await send(url, path)).body).not.toBe('private');
});

test('with tokens, every route needs one, and the read-only one opens only GET', async () => {
  const { url, api } = await useApi({ work: false, tokens });
  const [wrong, reader, writer] = ['x', tokens.read, tokens.write].map((token) => apiClient(url, bearer(token)));
  for (const route of ROUTE_LIST) {
    const [method, path] = [route.method, route.path.replace(/:\w+/, '1')];
    const [none, bad, read, write] = await Promise.all(
      [api, wrong, reader, writer].map(({ call }) => call(method, path)),
    );
    expect([none.status, bad.status, read.status], route.name).toEqual([
      401,
      401,
      method === 'GET' ? write.status : 403,
    ]);
    expect([200, 202, 204, 400, 404], route.name).toContain(write.status);
  }
  expect((await api.call('GET', '/events')).status).toBe(401);
  expect((await api.call('GET', `/jobs?key=${tokens.write}`)).status).toBe(401);
  expect((await send(url, '/api/jobs', { host: 'jobs.example', ...bearer(tokens.read) })).status).toBe(200);
});

test('signing in gives a cookie that opens events and downloads, and holds no token', async () => {
  const { url, api } = await useApi({ work: false, tokens });
  expect(await api.get('/session')).toEqual({ access: 'none', tokenRequired: true, server: null });
  expect((await api.call('POST', '/session', { token: 'guess' })).status).toBe(401);

  const given = (await api.call('POST', '/session', { token: tokens.read })).headers.get('set-cookie');
  expect(given).toContain('HttpOnly; SameSite=Strict');
  expect(given).not.toContain(tokens.read);
  const headers = { cookie: given.split(';')[0] };
  const signedIn = apiClient(url, headers);
  expect(await signedIn.get('/session')).toMatchObject({ access: 'read', server: { mode: 'fleet' } });
  expect(await signedIn.get('/jobs/export')).toContain('title');
  expect((await listenToEvents(url, headers)).events).toEqual([{ event: 'ready', data: {} }]);
  expect((await signedIn.call('POST', '/sql', { statement: 'select 1' })).status).toBe(403);
  expect((await send(url, '/api/jobs', { ...headers, origin: 'http://127.0.0.1:1' })).status).toBe(403);
  expect((await signedIn.call('DELETE', '/session')).headers.get('set-cookie')).toContain('Max-Age=0');
});

test("a feed's link opens that feed and nothing else", async () => {
  const { url } = await useApi({ work: false, tokens });
  for (const name of ['c# jobs', 'other'])
    await apiClient(url, bearer(tokens.write)).post('/searches', { name, query: {} });
  const { path } = await apiClient(url, bearer(tokens.read)).get('/searches/c%23%20jobs/feed-link');
  const [bare, key] = path.split('?');
  expect(await send(url, path)).toMatchObject({ status: 200, body: expect.stringContaining('Jobs: c# jobs') });
  for (const other of [bare, `/api/searches/other/feed?${key}`, `/api/jobs?${key}`, `${bare}-link?${key}`])
    expect((await send(url, other)).status).toBe(401);
});
