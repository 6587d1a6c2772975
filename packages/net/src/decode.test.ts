import { expect, test } from 'vitest';
import { decodeBytes } from './index.ts';

test.each([
  ['nothing', Buffer.from('café'), undefined],
  ['the content type', Buffer.from('café', 'latin1'), 'text/html; charset="ISO-8859-1"'],
  ['a late meta tag', Buffer.from(`<!--${' '.repeat(4000)}--><meta charset=windows-1252>café`, 'latin1'), 'text/html'],
  ['a byte order mark', Buffer.from('\ufeffcafé', 'utf16le'), 'text/html; charset=utf-8'],
  ['being JSON', Buffer.from('"<meta charset=koi8-r>café'), 'application/ld+json; charset=latin1'],
  ['an unknown label', Buffer.from('café'), 'text/html; charset=none'],
])('reads text whose encoding is declared by %s', (_how, bytes, contentType) => {
  expect(decodeBytes(bytes, contentType)).toMatch(/(^|>)café$/);
});
