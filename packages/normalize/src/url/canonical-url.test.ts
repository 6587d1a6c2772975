import { expect, test } from 'vitest';
import { canonicalSourceUrl } from './canonical-url.ts';
import { cleanUrl } from './clean-url.ts';

test.each([
  ['https://acme.example/j?gh_jid=7&utm_source=x&gh_src=y#top', 'https://acme.example/j?gh_jid=7#top'],
  ['https://acme.example/j?UTM_Medium=x&lever-source%5B%5D=y', 'https://acme.example/j'],
  ['https://acme.example/j?ref=12&source=a+b&q=%7e&flag', 'https://acme.example/j?ref=12&source=a+b&q=%7e&flag'],
  ['not an address', 'not an address'],
])('%s is cleaned to %s', (url, cleaned) => expect(cleanUrl(url)).toBe(cleaned));

test.each([
  'http://WWW.Acme.example:80/careers/?b=2&a=1',
  'https://acme.example:443/careers?a=1&utm_campaign=x&b=2#openings',
  ' acme.example./c%61reers;jsessionid=AB12?a=1&b=2 ',
])('%s is one spelling of the page', (url) =>
  expect(canonicalSourceUrl(url)).toBe('https://acme.example/careers?a=1&b=2'),
);

test('a hash route, a port, a query and the case of a path make other pages', () => {
  const tails = ['/jobs', '/Jobs', '/jobs#/sales', '/jobs#/legal', ':8080/jobs', '/jobs?team=1'];
  expect(new Set(tails.map((tail) => canonicalSourceUrl(`https://acme.example${tail}`))).size).toBe(tails.length);
});
