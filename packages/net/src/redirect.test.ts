import { expect, test } from 'vitest';
import { carryCookies, redirectOf } from './index.ts';

const URL = 'https://jobs.acme.test/careers/list';
const reply = (status, location, request = {}, setCookies = []) => ({
  request: { url: URL, ...request },
  url: URL,
  status,
  headers: { location },
  setCookies,
  body: Buffer.alloc(0),
});
const SEARCH = { method: 'POST', body: '{}', headers: { 'content-type': 'application/json' }, state: { page: 2 } };

test.each([301, 302, 303])('%i turns a POST into a GET and keeps the state', (status) => {
  const next = { url: 'https://jobs.acme.test/careers/all', headers: {}, state: { page: 2 } };
  expect(redirectOf(reply(status, 'all', SEARCH))).toEqual(next);
});

test.each([307, 308])('%i repeats a POST', (status) => {
  expect(redirectOf(reply(status, '/all', SEARCH))).toEqual({ ...SEARCH, url: 'https://jobs.acme.test/all' });
});

test('credentials stay with their origin', () => {
  const headers = { authorization: 'a', cookie: 'b=1', 'x-api-key': 'c', accept: 'text/html' };
  expect(redirectOf(reply(302, '/all', { headers })).headers).toEqual(headers);
  for (const elsewhere of ['https://other.test/', 'http://jobs.acme.test/', 'https://jobs.acme.test:8443/'])
    expect(redirectOf(reply(302, elsewhere, { headers })).headers).toEqual({ accept: 'text/html' });
});

test('other statuses, broken addresses and manual requests are not followed', () => {
  const replies = [
    reply(304, '/a'),
    reply(302, undefined),
    reply(302, 'http://'),
    reply(302, '/a', { redirect: 'manual' }),
  ];
  expect(replies.map(redirectOf)).toEqual([null, null, null, null]);
});

test.each([
  ['b=x=y; HttpOnly', `${URL}?page=2`, 'a=1; b=x=y'],
  ['a=2', URL, 'a=2'],
  ['a=; Max-Age=0', URL, undefined],
  ['a=; Expires=Thu, 01 Jan 1970 00:00:00 GMT', URL, undefined],
  ['b=2', 'https://jobs.acme.test/careers-old', 'a=1'],
  ['b=2; Path=/', 'https://www.acme.test/', undefined],
  ['b=2; Path=/; Domain=.ACME.test', 'https://www.acme.test/', 'b=2'],
  ['b=2; Path=/; Domain=other.test', 'https://other.test/', undefined],
  ['b=2; Path=/; Secure', 'http://jobs.acme.test/', undefined],
])('after "%s", %s is sent %s', (setCookie, url, cookie) => {
  expect(carryCookies(reply(200, undefined, { headers: { cookie: 'a=1' } }, [setCookie]), { url }).headers.cookie).toBe(
    cookie,
  );
});

test('the oldest cookies go when the header would be too long to send', () => {
  const cookies = ['a', 'b', 'c'].map((name) => `${name}=${'x'.repeat(3000)}`);
  expect(carryCookies(reply(200, undefined, {}, cookies), { url: URL }).headers.cookie).toBe(
    cookies.slice(1).join('; '),
  );
});
