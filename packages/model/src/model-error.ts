export type ModelFault =
  /** The server will not take this key or has no such model, so no question is worth asking. */
  | 'refused'
  /** The server will not take this question: it is too long, say. */
  | 'rejected'
  | 'unavailable'
  | 'timeout'
  | 'over_budget';

/** A question that got no reply from the model. The message names the cause and the setting that mends it. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly fault: ModelFault,
    message: string,
    /** The wait that the server asked for. */
    readonly waitMs: number | null = null,
  ) {
    super(message);
  }
}
