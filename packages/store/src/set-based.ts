import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** NUL and lone surrogates, as JSON.stringify writes them. Postgres takes neither. */
const UNSTORABLE = /\\(?:\\|u0000|ud[89a-f][0-9a-f]{2})/g;

/** Many rows as one parameter: a table named `alias`, whose columns are given as in `"id" bigint, "key" text`. */
export function recordset(rows: readonly object[], alias: string, columns: string): SQL {
  const json = JSON.stringify(rows).replace(UNSTORABLE, (found) => (found === '\\\\' ? found : ''));
  return sql`json_to_recordset(${json}::json) as ${sql.raw(alias)}(${sql.raw(columns)})`;
}

/** `column = any($1)`: one parameter, however long the list is. */
export function among(column: SQLWrapper, values: readonly (string | number)[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

export function fromNow(ms: number | SQL): SQL {
  return sql`now() + ${ms}::float8 * interval '1 millisecond'`;
}
