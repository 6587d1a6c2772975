import { expect, test } from 'vitest';
import { judgePostgres } from './check-store.ts';

const SOUND = { major: 15, fsync: true, encoding: 'UTF8', readOnly: false, spareConnections: 90 };

test.each([
  [{}, ['ok']],
  [{ major: 14 }, ['broken']],
  [{ readOnly: true }, ['ok', 'broken']],
  [{ encoding: 'LATIN1' }, ['ok', 'broken']],
  [{ fsync: false, spareConnections: 3 }, ['ok', 'warning', 'warning']],
])('a server with %o is %o', (facts, statuses) => {
  expect(judgePostgres({ ...SOUND, ...facts }).map(({ status }) => status)).toEqual(statuses);
});
