import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { brotliCompressSync, createGzip, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { redirectReply, serve } from '@jobfleet/practice';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient, fetchPage, MAX_REDIRECTS, USER_AGENT } from './index.ts';

const LOCAL = { allowHosts: ['127.0.0.1'] };
const client = createClient({
  env: {},
  lookup: async (host) => (host === 'jobs.test' ? ['127.0.0.1'] : ['127.0.0.2']),
});
afterAll(client.close);

async function site(handler, options?) {
  const served = await serve(handler, options);
  onTestFinished(served.close);
  return served;
}

async function get(reply, options = {}) {
  const { url } = await site(() => reply);
  return client.send({ url }, { ...LOCAL, ...options });
}

describe('one request', () => {
  test('says who we are, carries its method and body, and follows nothing', async () => {
    const { url, requests } = await site(({ body }) => (response) => {
      response.writeHead(302, { location: '/next', 'set-cookie': ['a=1', 'b=2'] }).end(body);
    });
    const headers = { 'user-agent': 'a browser', 'content-length': '999', host: 'other.test' };
    const raw = await client.send({ url, method: 'POST', body: 'café', headers }, LOCAL);
    expect([raw.status, `${raw.body}`, raw.setCookies]).toEqual([302, 'café', ['a=1', 'b=2']]);
    expect(requests).toMatchObject([
      { method: 'POST', headers: { 'user-agent': USER_AGENT, host: new URL(url).host } },
    ]);
  });

  test('reuses its connections', async () => {
    const { url } = await site(() => (response) => response.end(`${response.socket.remotePort}`));
    const ports = new Set();
    for (let page = 0; page < 10; page++) ports.add(`${(await client.send({ url }, LOCAL)).body}`);
    expect(ports.size).toBeLessThanOrEqual(2);
  });

  test('is not fooled by early hints', async () => {
    const raw = await get((response) =>
      response.writeEarlyHints({ link: '</a.css>; rel=preload' }, () => response.end('ok')),
    );
    expect([raw.status, `${raw.body}`]).toEqual([200, 'ok']);
  });
});

describe('compression', () => {
  const page = Buffer.from(randomBytes(400_000).toString('hex'));

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['deflate', deflateRawSync],
    ['br', (bytes) => brotliCompressSync(bytes, { params: { 1: 2 } })],
    ['deflate, GZIP', (bytes) => gzipSync(deflateSync(bytes))],
    ['none', (bytes) => bytes],
  ])('unpacks %s', async (coding, pack) => {
    const raw = await get((response) => response.writeHead(200, { 'content-encoding': coding }).end(pack(page)));
    expect(raw.body.equals(page)).toBe(true);
  });

  test('never passes off half a page as a page', async () => {
    const half = gzipSync(page).subarray(0, 1000);
    const reply = get((response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(half));
    await expect(reply).rejects.toMatchObject({ fault: 'network', retryable: true });
  });

  test('refuses a small download that unpacks past 64 MB', async () => {
    const bomb = gzipSync(Buffer.alloc(65 * 2 ** 20));
    const reply = get((response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb));
    await expect(reply).rejects.toMatchObject({ fault: 'too_large', message: expect.stringContaining('64 MB') });
  });

  test.each([
    ['announced', (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('a')],
    ['plain', (response) => response.write(Buffer.alloc(2 ** 21))],
    [
      'compressed',
      (response) =>
        Readable.from([Buffer.alloc(2 ** 21), page])
          .pipe(createGzip())
          .pipe(response.writeHead(200, { 'content-encoding': 'gzip' }), { end: false }),
    ],
  ])('refuses an oversized %s body without waiting for its end', async (_kind, reply) => {
    await expect(get(reply, { maxBytes: 2 ** 20 })).rejects.toMatchObject({ fault: 'too_large' });
  });
});

describe('failures', () => {
  test('one deadline covers a body that trickles, and hangs up', async () => {
    let hungUp: Promise<unknown> | undefined;
    const trickle = (response) => {
      const drip = setInterval(() => response.write('.'), 20);
      hungUp = once(response, 'close').then(() => clearInterval(drip));
    };
    await expect(get(trickle, { timeoutMs: 500 })).rejects.toMatchObject({ fault: 'timeout', retryable: true });
    await hungUp;
  });

  test('the deadline covers a resolver that never answers', async () => {
    const stuck = createClient({ env: {}, lookup: () => new Promise(() => {}) });
    const reply = stuck.send({ url: 'http://jobs.test/' }, { allowHosts: [], timeoutMs: 50 });
    await expect(reply).rejects.toMatchObject({ fault: 'timeout' });
    await stuck.close();
  });

  test("an abort rejects with the caller's reason", async () => {
    const stop = new AbortController();
    await expect(get(() => stop.abort('stopping'), { signal: stop.signal })).rejects.toBe('stopping');
  });

  test('a dropped connection and a closed port may be retried', async () => {
    const passing = { fault: 'network', retryable: true };
    await expect(get((response) => response.write('half', () => response.destroy()))).rejects.toMatchObject(passing);
    const { url, close } = await site(() => ({ body: '' }));
    await close();
    await expect(client.send({ url }, LOCAL)).rejects.toThrow('refused the connection');
  });

  test('an unknown name, a failed handshake and an unsendable header are final', async () => {
    const lost = createClient({ env: {}, lookup: () => Promise.reject({ code: 'ENOTFOUND' }) });
    await expect(lost.send({ url: 'http://jobs.test/' }, LOCAL)).rejects.toMatchObject({
      fault: 'dns',
      retryable: false,
    });
    const { url } = await site(() => ({ body: '' }));
    const secure = client.send({ url: url.replace('http', 'https') }, LOCAL);
    await expect(secure).rejects.toMatchObject({ fault: 'tls', retryable: false });
    await expect(client.send({ url, headers: { a: 'b\r\nc: d' } }, LOCAL)).rejects.toMatchObject({ retryable: false });
  });
});

describe('the address guard', () => {
  const REFUSED = { fault: 'address_refused', retryable: false, message: expect.stringContaining('--allow-host') };

  test.each(['127.0.0.1', '2130706433', '0177.0.0.1', '0x7f.1', '[::ffff:127.0.0.1]', 'LOCALHOST.', 'jobs.test'])(
    'refuses loopback spelt %s',
    async (host) => {
      const { url, requests } = await site(() => ({ body: '' }));
      const reply = client.send({ url: url.replace('127.0.0.1', host) }, { allowHosts: [] });
      await expect(reply).rejects.toMatchObject(REFUSED);
      expect(requests).toEqual([]);
    },
  );

  test("one run's open connection does not serve a run without the allowance", async () => {
    const url = (await site(() => ({ body: '' }))).url.replace('127.0.0.1', 'jobs.test');
    expect((await client.send({ url }, { allowHosts: ['jobs.test'] })).status).toBe(200);
    await expect(client.send({ url }, { allowHosts: [] })).rejects.toMatchObject(REFUSED);
  });

  test('dials the address that it checked, whatever the name resolves to next', async () => {
    const answers = [['127.0.0.2', '127.0.0.1'], ['127.0.0.2']];
    const shifty = createClient({ env: {}, lookup: async () => answers.shift() });
    const { port } = new URL((await site(() => ({ body: 'allowed' }))).url);
    await site(() => ({ body: 'private' }), { host: '127.0.0.2', port: Number(port) });
    expect(`${(await shifty.send({ url: `http://jobs.test:${port}/` }, LOCAL)).body}`).toBe('allowed');
    await shifty.close();
  });

  test('checks each redirect', async () => {
    const inner = await site(() => ({ body: 'private' }), { host: '127.0.0.2' });
    const { url } = await site(({ url }) => redirectReply(url.pathname === '/file' ? 'file:///jobs.html' : inner.url));
    await expect(fetchPage(client, { url }, LOCAL)).rejects.toMatchObject(REFUSED);
    await expect(fetchPage(client, { url: `${url}/file` }, LOCAL)).rejects.toThrow('only http and https');
    expect(inner.requests).toEqual([]);
  });
});

describe('fetchPage', () => {
  test('follows a redirect to a UTF-8 address with the cookie that it set', async () => {
    const location = Buffer.from('/empleos/año').toString('latin1');
    const { url } = await site(({ headers }) =>
      headers.cookie
        ? { body: headers.cookie }
        : { status: 302, headers: { location, 'set-cookie': 'visit=1' }, body: '' },
    );
    const asked = [];
    const page = await fetchPage(client, { url }, { ...LOCAL, beforeEach: async (hop) => void asked.push(hop.url) });
    expect(page).toMatchObject({ request: { url }, url: `${url}/empleos/a%C3%B1o`, text: 'visit=1' });
    expect(asked).toEqual([url, page.url]);
  });

  test('gives up on a redirect loop', async () => {
    const { url, requests } = await site(() => redirectReply('/'));
    await expect(fetchPage(client, { url }, LOCAL)).rejects.toMatchObject({ fault: 'too_many_redirects' });
    expect(requests).toHaveLength(MAX_REDIRECTS + 1);
  });
});
