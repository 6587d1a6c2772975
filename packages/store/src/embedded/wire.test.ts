import { expect, test } from 'vitest';
import { MessageReader, message } from './wire.ts';

test('messages come out whole wherever the stream is cut', () => {
  const messages = [message('Q', 'select 1\0'), message('S'), message('B', 'x'.repeat(40))];
  const stream = Buffer.concat(messages);
  for (let size = 1; size <= stream.length; size++) {
    const reader = new MessageReader();
    const read = [];
    for (let at = 0; at < stream.length; at += size) read.push(...reader.read(stream.subarray(at, at + size)));
    expect(read).toEqual(messages);
  }
});

test('an impossible length is refused', () => {
  expect(() => new MessageReader().read(Buffer.from('Q\0\0\0\0'))).toThrow('Not a Postgres message');
});
