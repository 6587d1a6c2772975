/** A wrong call or unreadable input. The message names the cause and the fix; commands exit with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** The call names something that does not exist. */
export class NotFoundError extends UsageError {}

/** The call is well formed, but what it names is in no state for it. */
export class ConflictError extends UsageError {}

/** The text of anything thrown. */
export function messageOf(error: unknown): string {
  // A failed dial of several addresses has its text only in its parts, and a failed query's own is the whole query.
  if (error instanceof Error && 'query' in error && error.cause) return messageOf(error.cause);
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
