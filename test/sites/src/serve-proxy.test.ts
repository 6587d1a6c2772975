import { readFile } from 'node:fs/promises';
import { ProxyAgent, request } from 'undici';
import { afterAll, expect, test } from 'vitest';
import { serveProxy } from './serve-proxy.ts';

const echo = ({ url }) => ({ body: url.href });
const proxy = await serveProxy({ 'boards.example': echo, '*.jobs.example': echo });
const ca = await readFile(proxy.env.NODE_EXTRA_CA_CERTS, 'utf8');
const dispatcher = new ProxyAgent({ uri: proxy.env.HTTPS_PROXY, requestTls: { ca } });
afterAll(proxy.close);

test.each(['https://boards.example/a?b', 'http://boards.example/a', 'https://tarnwick.jobs.example/'])(
  'answers for %s from its handler',
  async (url) => {
    expect(await (await request(url, { dispatcher })).body.text()).toBe(url);
  },
);

test('refuses and logs any other host', async () => {
  await expect(request('https://other.example/', { dispatcher })).rejects.toThrow('502');
  expect(proxy.requests.at(-1)).toMatchObject({ method: 'CONNECT', path: 'other.example:443', status: 502 });
});
