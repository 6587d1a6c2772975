import { UsageError } from '@jobfleet/core';
import { expect, test } from 'vitest';
import { endpointOf } from '../endpoint.ts';
import { createGuard, parseAllowHosts } from './guard.ts';

// Nothing here opens a connection.
const check = (host, allowHosts = []) => createGuard(allowHosts).checkSpelling(endpointOf(new URL(`http://${host}/`)));

test.each([
  ['127.8.9.10', 'loopback'],
  ['[::1]', 'loopback'],
  ['0', 'unspecified'],
  ['[::]', 'unspecified'],
  ['10.0.0.1', 'private'],
  ['172.31.255.255', 'private'],
  ['0300.0250.0.1', 'private'],
  ['[fd00:ec2::254]', 'private'],
  ['169.254.169.254', 'link-local'],
  ['2852039166', 'link-local'],
  ['[fe80::1]', 'link-local'],
  ['100.100.100.200', 'carrier-grade NAT'],
  ['224.0.0.1', 'multicast'],
  ['[ff02::1]', 'multicast'],
  ['255.255.255.255', 'reserved'],
  ['[::ffff:10.0.0.1]', 'private'],
  ['[::ffff:0:a00:1]', 'private'],
  ['[64:ff9b::a9fe:a9fe]', 'link-local'],
  ['[64:ff9b:1::1]', 'reserved'],
  ['[2002:7f00:1::]', 'loopback'],
  ['[::127.0.0.1]', 'reserved'],
  ['[2001::1]', 'reserved'],
  ['168.63.129.16', 'metadata'],
  ['metadata.google.internal.', 'metadata'],
])('%s is refused as %s', (host, kind) => {
  expect(() => check(host)).toThrow(new RegExp(`${kind}.*--allow-host`));
});

test.each(['93.184.216.34', '172.32.0.1', '[2606:2800:220:1::1]', '[64:ff9b::5db8:d822]', 'localhost.jobs.test'])(
  '%s is public',
  (host) => expect(() => check(host)).not.toThrow(),
);

test.each([
  ['10.0.0.0/8', '10.9.8.7', '192.168.0.1'],
  ['10.0.0.1', '[::ffff:10.0.0.1]', '10.0.0.2'],
  ['10.0.0.1:80', '10.0.0.1', '10.0.0.1:81'],
  ['fd00::/8', '[fd12::1]', '[fe80::1]'],
  ['[::1]:8080', '[::1]:8080', '[::1]'],
  ['127.0.0.1', 'localhost', '127.0.0.2'],
  ['App.Localhost', 'app.localhost', 'a.app.localhost'],
  ['*.app.localhost', 'a.app.localhost', 'myapp.localhost'],
])('allowing %s admits %s but not %s', (entry, admitted, refused) => {
  expect(() => check(admitted, [entry])).not.toThrow();
  expect(() => check(refused, [entry])).toThrow('--allow-host');
});

test("only the public ones of a name's addresses may be dialled", () => {
  const addresses = ['10.0.0.1', 'fe80::1%eth0', '93.184.216.34'];
  expect(createGuard([]).admit({ host: 'jobs.test', port: 443 }, addresses)).toEqual(['93.184.216.34']);
});

test.each(['', '*', '10.0.0.0/33', 'two words', 'jobs.test:99999', 'http://jobs.test/', '10.0.0.300'])(
  '"%s" is no entry for the allow list',
  (entry) => expect(() => parseAllowHosts([entry])).toThrow(UsageError),
);
