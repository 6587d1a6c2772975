import { messageOf, UsageError } from '@jobfleet/core';
import { codeOf } from './code-of.ts';
import { createPool, type Database } from './pool.ts';

const SETTING = 'JOBFLEET_DATABASE_URL';
const CONNECT_LIMIT_MS = 20_000;

const ADVICE: Record<string, string> = {
  '28000': `Check the user in ${SETTING}.`,
  '28P01': `Check the user and password in ${SETTING}.`,
  '3D000': `Create that database, or name another in ${SETTING}.`,
  '42501': `The user in ${SETTING} must own the schema "jobfleet", or have the right to create it.`,
};

export function fleetDatabase(url: string, clientId: string): Database {
  if (!/^postgres(ql)?:\/\//i.test(url)) throw malformed();
  const pool = createPool({
    connectionString: url,
    application_name: clientId,
    connectionTimeoutMillis: CONNECT_LIMIT_MS,
  });
  return { pool, explain, close: () => pool.end() };
}

function malformed(): UsageError {
  return new UsageError(
    `${SETTING} must look like postgres://user:password@host:5432/database, ` +
      'with any special character in the password percent-encoded.',
  );
}

/** Keeps the text of the error alone, since its other properties can hold the whole URL. */
function explain(error: unknown): Error {
  const code = codeOf(error) ?? '';
  if (code === 'ERR_INVALID_URL') return malformed();
  const advice = ADVICE[code] ?? `Check that PostgreSQL is running and that ${SETTING} is right.`;
  return new UsageError(`Cannot use the fleet's database: ${messageOf(error)}. ${advice}`);
}
