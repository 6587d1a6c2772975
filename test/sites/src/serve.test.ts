import { expect, onTestFinished, test } from 'vitest';
import { faults, jsonReply, serve } from './index.ts';

const page = () => ({ body: 'Jobs' });

async function started(handler, options?) {
  const server = await serve(handler, options);
  onTestFinished(server.close);
  return server;
}

test('a handler gets the request on the chosen host, and the exchange is logged', async () => {
  const echo = ({ method, url, body }) => jsonReply([method, url.href, body], 201);
  const { url, requests } = await started(echo, { host: '127.0.0.7' });
  const response = await fetch(`${url}/a?b=1`, { method: 'POST', body: 'é' });
  expect(await response.json()).toEqual(['POST', expect.stringMatching(/^http:\/\/127\.0\.0\.7:\d+\/a\?b=1$/), 'é']);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(requests).toMatchObject([{ method: 'POST', path: '/a?b=1', status: 201 }]);
});

test('with ETags, an unchanged page is 304 and a changed one is sent', async () => {
  let body = 'one';
  const { url } = await started(() => ({ body }), { etags: true });
  const headers = { 'if-none-match': (await fetch(url)).headers.get('etag') };
  expect((await fetch(url, { headers })).status).toBe(304);
  body = 'two';
  expect(await (await fetch(url, { headers })).text()).toBe('two');
});

test('a handler that throws answers 500 with its error', async () => {
  const response = await fetch((await started(() => JSON.parse('{'))).url);
  expect([response.status, await response.text()]).toEqual([500, expect.stringContaining('SyntaxError')]);
});

test('faults compose: some addresses fail a number of times and then recover', async () => {
  const fault = faults.where((url) => url.pathname === '/busy', faults.times(2, faults.retryAfter(5)));
  const { url } = await started(fault(page));
  const seen = [];
  for (const path of ['/busy', '/other', '/busy', '/busy']) {
    const { status, headers } = await fetch(url + path);
    seen.push(`${status} ${headers.get('retry-after')}`);
  }
  expect(seen).toEqual(['429 5', '200 null', '429 5', '200 null']);
});

test.each(['hang', 'trickle'])('a %s never finishes, yet the server closes', async (name) => {
  const { url, requests, close } = await serve(faults[name]()(page));
  const outcome = fetch(url)
    .then((response) => response.text())
    .catch(() => 'cut off');
  await expect.poll(() => requests.length, { timeout: 30_000 }).toBe(1);
  await close();
  expect(await outcome).toBe('cut off');
});

test('a reset breaks the connection', async () => {
  const { url } = await started(faults.reset()(page));
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'ECONNRESET' } });
});

test('a held page is answered only after the test has acted', async () => {
  let body = 'before';
  const act = () => {
    body = 'after';
  };
  const { url } = await started(faults.holdUntil(act)(() => ({ body })));
  expect(await (await fetch(url)).text()).toBe('after');
});
